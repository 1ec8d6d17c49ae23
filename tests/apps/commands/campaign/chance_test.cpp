#include "apps/commands/campaign/chance_test.hpp"

namespace warcast::testing {

class SeededRuns : public CliWithChance {};

TEST_F(SeededRuns, TellTheirSeedWhichGivesTheSameRunAgain) {
    const Json first = json(with_effects({"battle", "50", "Ticks", "30", "Brutes"}));
    EXPECT_THAT(text(with_effects({"battle", "50", "Ticks", "30", "Brutes", "--seed", first["seed"]})),
                AllOf(HasSubstr("one result of many. --odds"),
                      HasSubstr("Seed: " + first["seed"].get<std::string>() + "\n")));
    EXPECT_EQ(text({"export", "1"}), text({"export", "2"}));
    EXPECT_EQ(json(with_effects({"predict", "ticks.txt", "--seed", "7"})).back(), "7");
    EXPECT_THAT(text(with_effects({"predict", "ticks.txt", "--seed", "7"})), HasSubstr("Seed: 7\n"));
}

TEST_F(SeededRuns, GiveWayToOddsInATableOfMaps) {
    const Finished finished = run(with_effects({"predict", "map.txt", "none.txt", "--odds"}));
    EXPECT_THAT(finished.out,
                ContainsRegex("map.txt +100% +76.00 +exact[^\n]*\nnone.txt +error +cannot be read"));
    EXPECT_EQ(finished.code, 2);
}

TEST_F(SeededRuns, AreOnlyThoseInWhichARaceRolled) {
    EXPECT_FALSE(
        json(with_effects({"battle", "5", "Ticks", "3", "Asps", "--set", "Ticks.aim=sure", "--seed", "1"}))
            .contains("seed"));
    EXPECT_THAT(text({"predict", "map.txt", "--csv", "--seed", "1"}), Not(HasSubstr("seed")));

    const Words both = with_effects({"predict", "map.txt", "ticks.txt", "--seed", "7"});
    EXPECT_FALSE(json(both)[0].contains("seed"));
    EXPECT_EQ(json(both)[1]["seed"], "7");
    EXPECT_THAT(text(both), AllOf(HasSubstr("\n* Dice were rolled"), HasSubstr("Seed: 7\n")));
    EXPECT_THAT(text(with_effects({"predict", "map.txt", "ticks.txt", "--seed", "7", "--csv"})),
                ContainsRegex("warnings,seed\nmap.txt,.*,\nticks.txt,.*,7\n"));
}

class OddsFlag : public CliWithChance {};

TEST_F(OddsFlag, GivesTheChancesOfABattleAndRecordsNothing) {
    const Words duel = sudden_death({"battle", "1", "Ticks", "1", "Asps", "--odds"});
    const Json odds = json(duel);
    EXPECT_NEAR(odds["win"].get<double>(), 0.7, 1e-9);
    EXPECT_NEAR(odds["expected_enemy_survivors"].get<double>(), 0.3, 1e-9);
    EXPECT_EQ(odds["distribution"][0]["survivors"], 1);
    EXPECT_EQ(odds["method"], "exact");
    EXPECT_THAT(text(duel), AllOf(HasSubstr("Chance of victory: 70.00% (defeat: 30.00%)"),
                                  ContainsRegex("1 +70.00% +█"), HasSubstr("are exact")));
    EXPECT_FALSE(exists(path("log.db")));
}

TEST_F(OddsFlag, CallsCertainOnlyWhatIs) {
    EXPECT_THAT(text(sudden_death({"battle", "60", "Ticks", "1", "Asps", "--odds"})),
                HasSubstr("victory: >99.99% (defeat: <0.01%)"));
    EXPECT_THAT(text(sudden_death({"battle", "1", "Ticks", "2", "Asps", "--odds"})),
                HasSubstr("victory: 0% (defeat: 100%)"));
    EXPECT_THAT(text(sudden_death({"battle", "9", "Asps", "3", "Ticks", "--odds"})),
                HasSubstr("victory: 100% (defeat: 0%)"));
    EXPECT_THAT(text({"battle", "60", "Wrives", "1", "Wrives", "--odds"}),
                AllOf(HasSubstr("victory: 100% (defeat: 0%)"), HasSubstr("no dice")));
}

TEST_F(OddsFlag, GroupsManySurvivorsIntoAFewBarsThatAddUp) {
    double total = 0;
    int bars = 0;
    for (const std::string& line :
         lines_of(text(sudden_death({"battle", "300", "Ticks", "100", "Asps", "--odds"})))) {
        if (const std::size_t end = line.find('%'); line.starts_with(' ') && end != std::string::npos) {
            total += std::stod(line.substr(line.rfind(' ', end)));
            ++bars;
        }
    }
    EXPECT_THAT(bars, AllOf(::testing::Ge(6), ::testing::Le(12)));
    EXPECT_NEAR(total, 100, 0.06);
}

TEST_F(OddsFlag, SaysWhereAMarchFails) {
    const Json odds = json(with_effects({"predict", "ticks.txt", "--odds"}));
    ASSERT_EQ(odds["stops"].size(), 3);
    EXPECT_NEAR(odds["stops"][2]["through"].get<double>(), odds["win"].get<double>(), 1e-9);
    EXPECT_EQ(odds["likeliest_failure"], "4");
    EXPECT_THAT(text(with_effects({"predict", "ticks.txt", "--odds"})),
                AllOf(ContainsRegex("2 +battle with 1 Asps"), HasSubstr("most likely fails at 4.")));
    EXPECT_EQ(json(with_effects({"predict", "ticks.txt", "--odds", "--via", "1,4"}))["stops"].size(), 1);
    EXPECT_FALSE(exists(path("log.db")));
}

TEST_F(OddsFlag, TakesUnreachableAndFaultyMapsAmongSeveral) {
    EXPECT_THAT(text({"predict", example("island.txt"), "--odds"}), HasSubstr("0%, since no route leads"));
    EXPECT_EQ(json({"predict", example("island.txt"), "--odds"})["win"], 0);
    const Finished finished = run({"predict", "map.txt", "lost.txt", "--odds", "--csv"});
    EXPECT_EQ(finished.code, 2);
    EXPECT_THAT(finished.out, AllOf(HasSubstr("\nmap.txt,1,0,76,,exact,0,"), HasSubstr("\nlost.txt,,,")));
}

class MatchupsWithChance : public CliWithChance {};

TEST_F(MatchupsWithChance, GiveChancesInPlaceOfOneResult) {
    const Words pair = sudden_death({"matchups", "--races", "ticks,Asps", "--count", "1"});
    const Json rows = json(pair);
    ASSERT_EQ(rows.size(), 2);
    EXPECT_NEAR(rows[0]["win"].get<double>(), 0.7, 1e-9);
    EXPECT_TRUE(rows[0]["outcome"].is_null());
    EXPECT_EQ(rows[1]["winner"], "Asps");
    EXPECT_EQ(rows[1]["win"], 1);
    EXPECT_THAT(text(pair), ContainsRegex("Ticks +Asps +Ticks win with about 1 left +70.00% +0.43"));
}

TEST_F(MatchupsWithChance, LeaveUndecidedArmiesTooLargeToRollFor) {
    EXPECT_EQ(
        json(with_effects({"matchups", "--races", "Ticks,Asps", "--count", "1000000000000"}))[0]["outcome"],
        "undecided");
}

TEST_F(MatchupsWithChance, TakeAListOfRacesAndGiveCsv) {
    EXPECT_THAT(text({"matchups", "--races", "Wrives,Nortaichian", "--csv"}),
                AllOf(StartsWith("race,enemy_race,outcome,winner,survivors,"),
                      HasSubstr("\nWrives,Nortaichian,victory,Wrives,667,0,")));
    EXPECT_THAT(refusal({"matchups", "--races", "Wrives,wrives"}), HasSubstr("two different races"));
    EXPECT_THAT(refusal({"matchups", "--races", "Wrives,Reralope"}), HasSubstr("did you mean Reralopes?"));
}

TEST_F(MatchupsWithChance, RefuseANamedPluginFileThatDoesNotLoad) {
    write("broken.so", "no library");
    EXPECT_THAT(refusal({"matchups", "--plugins", "broken.so"}), HasSubstr("broken.so: "));
}

}  // namespace warcast::testing
