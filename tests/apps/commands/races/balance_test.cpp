#include "apps/commands/campaign/chance_test.hpp"

namespace warcast::testing {

class Balancing : public CliWithChance {};

TEST_F(Balancing, AveragesTheLeadOverMovingFirstAndSecond) {
    // Moving first, a Tick that hits leads by 0.7 - 0.3, and one too weak to fell loses; moving second, it
    // loses.
    const Json result = json(sudden_death(
        {"balance", "ticks.damage", "--against", "Asps", "--from", "0", "--to", "2", "--count", "1"}));
    EXPECT_NEAR(result["sweep"][0]["edge"].get<double>(), -1, 1e-9);
    EXPECT_NEAR(result["sweep"][1]["against"]["Asps"].get<double>(), -0.3, 1e-9);
    EXPECT_EQ(result["even"], 1);
    EXPECT_FALSE(exists(path("log.db")));
}

TEST_F(Balancing, SweepsFromAThirdToThreeTimesAgainstEveryOtherRace) {
    const Json sweep = json({"balance", "Wrives.damage", "--set", "Wrives.damage=30"})["sweep"];
    EXPECT_EQ(sweep.size(), 81);
    EXPECT_EQ(sweep.front()["value"], 10);
    EXPECT_EQ(sweep.front()["against"].size(), 3);

    const Json setting = json(
        with_effects({"balance", "Asps.venom", "--against", "Wrives", "--set", "Asps.venom=0"}))["sweep"];
    EXPECT_EQ(setting.front()["value"], 0);
    EXPECT_EQ(setting.back()["value"], 100);
}

TEST_F(Balancing, DrawsTheCurveAndSaysWhatItCannotDo) {
    EXPECT_THAT(text({"balance", "Wrives.damage", "--from", "1"}),
                AllOf(HasSubstr("█│"), HasSubstr("│█"), HasSubstr("fairest"),
                      HasSubstr("No value is even against everyone")));
    EXPECT_THAT(text({"balance", "Wrives.damage", "--to", "3", "--from", "1"}), HasSubstr("never crosses 0"));
    EXPECT_THAT(text({"balance", "Wrives.range"}), HasSubstr("without --distance"));
    EXPECT_THAT(text({"balance", "Wrives.damage", "--against", "wrives"}), HasSubstr("both sides change"));
}

TEST_F(Balancing, RefusesWhatCannotBeSwept) {
    EXPECT_THAT(refusal(with_effects({"balance", "Ticks.aim"})), HasSubstr("Ticks.aim is a choice"));
    EXPECT_THAT(refusal({"balance", "Wrives"}), HasSubstr("is not RACE.NAME"));
    EXPECT_THAT(refusal({"balance", "Wrives.damge"}), HasSubstr("did you mean damage?"));
    EXPECT_THAT(refusal({"balance", "Wrives.damage", "--from", "9", "--to", "3"}),
                HasSubstr("backward, from 9 to 3"));
    EXPECT_THAT(refusal({"balance", "Wrives.health", "--from", "0"}), HasSubstr("cannot reach 0"));
    EXPECT_THAT(refusal({"balance", "Wrives.health", "--to", "1000000000001"}), HasSubstr("limit"));
    EXPECT_THAT(refusal({"balance", "Wrives.health", "--against", "Elves"}), HasSubstr("unknown race"));
}

}  // namespace warcast::testing
