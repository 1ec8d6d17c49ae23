// Players' names, and the listener that adds up their luck.
#include <cmath>
#include <iterator>
#include <sstream>

#include "apps/cli_test.hpp"

namespace warcast::testing {
namespace {

class RiskLuck : public Cli {
protected:
    static Words battle(const std::string& line) {
        std::istringstream stream("risk battle " + line);
        return {std::istream_iterator<std::string>(stream), {}};
    }

    Json players() const { return json({"analyse", "luck", "--all"})["result"]["players"]; }

    /// The troops that three dice lose against two, on average.
    static constexpr double classic_losses = (2 * 2275 + 2611) / 7776.0;
};

TEST_F(RiskLuck, AddsUpEachPlayersWavesOnBothSides) {
    text(battle("3 2 --rules classic --rolls 1,1,6,6,6 --attacker Ana --defender Luis"));
    text(battle("1 1 --rolls 6,1 --attacker Eva --defender Ana"));
    const Json all = players();
    ASSERT_EQ(all.size(), 3);
    EXPECT_EQ(all[0]["name"], "Ana");
    EXPECT_EQ(all[0]["battles"], 2);
    EXPECT_EQ(all[0]["waves"], 2);
    EXPECT_NEAR(all[0]["luck"], classic_losses + 15 / 36.0, 1e-12);
    EXPECT_NEAR(all[0]["rarity"], 2890 / 7776.0 * 21 / 36, 1e-12);
    EXPECT_EQ(all[2]["name"], "Luis");
    EXPECT_THAT(text({"analyse", "luck", "--all"}), HasSubstr("lucky: 21.7% do this well"));
}

TEST_F(RiskLuck, KnowsAPlayerHoweverTheNameIsTyped) {
    for (const std::string name : {"José", "JOSÉ", "jose\u0301", "Jose"}) {
        text(battle("1 1 --rolls 1,6 --attacker " + name));
    }
    const Json all = players();
    ASSERT_EQ(all.size(), 3);
    EXPECT_EQ(all[0]["name"], "José");
    EXPECT_EQ(all[0]["battles"], 3);
    EXPECT_EQ(all[1]["name"], "Jose");
}

TEST_F(RiskLuck, CountsTheDiceThatWereRolledAndTheWavesThatStand) {
    text(battle("9 9 --balanced --attacker Eva"));
    text(battle("9 9 --step"), {.input = "6 6 6 / 1 1 1\nu\n1 / 6\nr\n"});
    const Json all = players();
    ASSERT_EQ(all.size(), 2);
    EXPECT_EQ(all[0]["name"], "attacker");
    EXPECT_EQ(all[1]["battles"], 1);
    EXPECT_EQ(all[1]["waves"], 1);
    EXPECT_NEAR(all[0]["luck"], 21 / 36.0, 1e-12);
}

TEST_F(RiskLuck, ExpectsWhatTheOddsOfOneWaveDoUnderEveryRule) {
    for (const std::string rules :
         {"4 --ties attacker --attack-dice 5 --defence-dice 4", "4:bunker:d8",
          "4 --defence-all=-1 --attack-all 1", "4 --attack-sides 8,4 --defence-sides 3,9",
          "4 --attack-highest 2 --attack-lowest=-1 --defence-lowest 2"}) {
        Words words = battle("5 " + rules + " --waves 1");
        words[1] = "odds";
        const double expected = json(words)["expected_attackers"];
        const Json fought = json(battle("5 " + rules + " --waves 1 --seed 3 --listen luck"));
        const Json& both = fought["listeners"]["luck"]["players"];
        const Json& attacker = both[both[0]["name"] == "attacker" ? 0 : 1];
        EXPECT_NEAR(attacker["luck"], fought["attackers"].get<double>() - expected, 1e-12) << rules;
    }
}

TEST_F(RiskLuck, JudgesALongEveningByTheNormalDistribution) {
    text(battle("3000 3000 --rules classic --waves 1200 --seed 1"));
    const Json luckier = players()[0];
    const double variance = 1200 * ((4 * 2275 + 2611) / 7776.0 - classic_losses * classic_losses);
    EXPECT_NEAR(luckier["rarity"], std::erfc(luckier["luck"].get<double>() / std::sqrt(2 * variance)) / 2,
                0.01);
}

TEST_F(RiskLuck, ReadsTheBattlesOfBothReleases) {
    for (const auto& [log, waves] : {std::pair{"schema-1.db", 14}, std::pair{"schema-2.db", 12}}) {
        write(log, read(std::string(WARCAST_SOURCE "/tests/fixtures/logs/") + log));
        const Json all = json({"analyse", "luck", "--all", "--db", log})["result"]["players"];
        ASSERT_EQ(all.size(), 2) << log;
        EXPECT_EQ(all[0]["waves"], waves) << log;
    }
}

TEST_F(RiskLuck, NamesThePlayersAtTheTable) {
    const Finished played = run(battle("9 9 --step --attacker Ana --defender Luis"), {.input = "r\n"});
    EXPECT_THAT(played.err, HasSubstr("(Luis's 3 / Ana's 3)"));
    EXPECT_THAT(text({"replay", "last"}),
                HasSubstr("Ana retreats with 9 troops. Luis wins with 9 troops left."));
}

TEST_F(RiskLuck, RefusesWhatIsNoName) {
    for (const std::string& name :
         Words{" ", "a\nb", "\x1b[2J", "\xff", std::string(41, 'a'), "Luis", "LUIS"}) {
        EXPECT_THAT(refusal({"risk", "battle", "3", "3", "--attacker", name, "--defender", "Luis"}),
                    HasSubstr("--attacker"));
    }
    EXPECT_THAT(refusal(battle("3 3 --attacker defender")), HasSubstr("a battle takes two players"));
}

}  // namespace
}  // namespace warcast::testing
