// `odds`, `need` and `table`, as a user sees them.
#include <gmock/gmock.h>

#include "fake_host.hpp"
#include "generators.hpp"

namespace risk::testing {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

double win_of(const std::string& battle) { return answer_to("odds " + battle)["win"]; }

TEST(RiskOdds, PresetsHaveTheirKnownChances) {
    EXPECT_NEAR(win_of("10 10"), 0.190, 5e-4);
    EXPECT_NEAR(win_of("10 10 --rules=classic"), 0.567593, 1e-6);
    EXPECT_NEAR(win_of("10 10 --rules=board"), 0.4799352564776805, 1e-12);
    EXPECT_NEAR(win_of("19 10 --rules=capital"), 0.6417336928891871, 1e-12);
    EXPECT_NEAR(win_of("13 42 --rules=zombies"), 0.3031688208826447, 1e-12);
    EXPECT_NEAR(win_of("16 12 --rules=bunker"), 0.52148262711442, 1e-12);
    EXPECT_NEAR(win_of("22 41 --rules=ammo-shortage"), 0.5078261091395252, 1e-12);
    EXPECT_NEAR(win_of("87 45 --rules=fortified"), 0.5440879839443045, 1e-12);
}

TEST(RiskOdds, FlagsOverrideAPresetAndATerritoryOverridesBoth) {
    EXPECT_EQ(win_of("9 9 --rules=board --reserve=0 --defense-highest=+1"), win_of("9 9 --rules=bunker"));
    EXPECT_EQ(win_of("9 9:zombies --defence-dice=1"), win_of("9 9 --rules=zombies"));
    EXPECT_EQ(win_of("9 9:d8:bunker"), win_of("9 9 --rules=bunker --defence-sides=8"));
    EXPECT_EQ(win_of("1,710 1,000"), win_of("1710 1000"));
}

TEST(RiskOdds, ListsTheOutcomesOfOneTerritory) {
    const json answer = answer_to("odds 2 5 --rules=classic");
    EXPECT_NEAR(answer["expected_attackers"], 0.07911886219324166, 1e-12);
    EXPECT_NEAR(answer["expected_defenders"], 3.86648841234135, 1e-12);
    EXPECT_EQ(answer["defenders_range"], json({1, 5}));
    ASSERT_EQ(answer["outcomes"].size(), 7);
    EXPECT_EQ(answer["outcomes"].back()["defenders"], 5);
    EXPECT_NEAR(answer["outcomes"].back()["probability"], 0.4483024691358026, 1e-12);
}

TEST(RiskOdds, ShowsTheChanceTheSurvivorsAndAHistogram) {
    EXPECT_EQ(text_of("odds 2 1 --rules=classic"),
              "2 attackers against 1 defender: 75.42% to win.\n"
              "Rules: classic (3 dice against 2, ties to the defender).\n"
              "\n"
              "Attackers left: 1.33 on average, 0 to 2 in 90% of battles.\n"
              "Defenders left: 0.25 on average, 0 to 1 in 90% of battles.\n"
              "\n"
              "Attacker wins with   2   57.87%  ████████████████████████████\n"
              "                     1   17.55%  ████████▌\n"
              "Defender holds with  1   24.58%  ███████████▉\n");
    EXPECT_THAT(FakeHost{.colour = true}.run("odds 2 1").printed, HasSubstr("\x1b[31m█"));
}

TEST(RiskOdds, TheHistogramOfAHugeBattleIsStillSmall) {
    const std::string text = text_of("odds 171000 100000");
    EXPECT_THAT(text, HasSubstr("1-500"));
    EXPECT_LE(std::count(text.begin(), text.end(), '\n'), 20);
}

TEST(RiskOdds, AChainHasALineATerritory) {
    const json answer = answer_to("odds 5 3 2:d8 1 --rules=board");
    EXPECT_NEAR(answer["taken"][2], 0.06507349013892291, 1e-12);
    EXPECT_FALSE(answer.contains("outcomes"));
    const std::string text = text_of("odds 5 3 2:d8 1 --rules=board");
    EXPECT_THAT(
        text,
        StartsWith("5 attackers (4 fighting) against 3 territories (6 defenders): 6.51% to take them all."));
    EXPECT_THAT(text, ::testing::ContainsRegex("\n +1 +3 +64.16% +[0-9.]+\n +2 +2 .*3d6 against 2d8"));
}

TEST(RiskOdds, NamesTheRulesInForce) {
    EXPECT_THAT(
        text_of("odds 3 3 --rules=bunker --attack-dice=1 --defence-all=-1 --reserve=2 --best-defence"),
        HasSubstr(
            "Rules: bunker, changed (1 die against 2, ties to the defender, +1 on the defender's highest "
            "die, -1 on each defending die, 2 in reserve), best defence.\n"));
    EXPECT_THAT(text_of("odds 3 3:zombies"),
                HasSubstr("Rules: basic, changed (3 dice against 2, ties to the attacker).\n"));
}

TEST(RiskOdds, NeverRoundsADoubtOrAChanceAway) {
    EXPECT_THAT(text_of("odds 1000 1"), HasSubstr(": >99.99% to win"));
    EXPECT_THAT(text_of("odds 1 1000"), HasSubstr(": <0.01% to win"));
    EXPECT_THAT(text_of("odds 1000 1 --balanced"), HasSubstr(": 100% to win"));
    EXPECT_THAT(text_of("odds 1000 1 --attack-sides=2 --defence-all=1"), HasSubstr(": 0% to win"));
    EXPECT_THAT(text_of("odds 2 1 1 1"), HasSubstr(": 0% to take"));
}

TEST(RiskOdds, ProgressOnlyAdvancesAndCanStopTheWork) {
    const auto progress = FakeHost{}.run("need 300 300 --chance=0.9").progress;
    EXPECT_TRUE(std::is_sorted(progress.begin(), progress.end()));
    EXPECT_THAT(progress.back(), ::testing::AllOf(::testing::Gt(0.5), ::testing::Le(1)));
    EXPECT_EQ(FakeHost{.interrupted = true}.run("odds 2000 2000 --best-defence").status, WARCAST_INTERRUPTED);
}

TEST(RiskNeedCommand, AddsTheReserveBack) {
    EXPECT_EQ(answer_to("need 200 --chance=99% --rules=board")["attackers"], 224);
    EXPECT_EQ(answer_to("need 3 2:d8 1 --chance=0.95 --rules=board")["attackers"], 17);
    EXPECT_THAT(text_of("need 11 --chance=0.5 --rules=board"),
                StartsWith("It takes 12 attackers (11 fighting) for a 50% chance against 11 defenders."));
}

TEST(RiskNeedCommand, AllowsForTheBestDefence) {
    EXPECT_EQ(answer_to("need 10 --chance=0.45 --rules=classic --best-defence")["attackers"], 10);
    EXPECT_EQ(answer_to("need 10 --chance=0.46 --rules=classic --best-defence")["attackers"], 11);
}

TEST(RiskNeedCommand, SaysSoWhenNoArmyWillDo) {
    EXPECT_TRUE(answer_to("need 5 --chance=1")["attackers"].is_null());
    EXPECT_THAT(text_of("need 5 --chance=100%"), StartsWith("No army is certain to beat 5 defenders"));
    EXPECT_THAT(text_of("need 5 --chance=0.1 --attack-sides=2 --defence-all=1"),
                StartsWith("No army within the limit of 100,000,000 attackers has a 10% chance"));
}

TEST(RiskTable, EachCellIsWhatOddsGives) {
    for (const std::string flags : {"", " --rules=board", " --balanced"}) {
        const json win = answer_to("table 5 3" + flags)["win"];
        ASSERT_EQ(win.size(), 5);
        ASSERT_EQ(win[0].size(), 3);
        EXPECT_NEAR(win[3][1], win_of("4 2" + flags), 1e-14);
    }
}

TEST(RiskTable, PrintsCsv) {
    EXPECT_EQ(text_of("table 2 1 --csv --rules=board"), "attackers,1\n1,0\n2,0.4166666666666667\n");
}

TEST(RiskTable, FitsTheTerminalAndIsShadedOnlyThere) {
    EXPECT_THAT(FakeHost{.columns = 20}.run("table 2 3 --rules=board").printed,
                ::testing::EndsWith("\n         1       2\n"
                                    "1       0%      0%\n"
                                    "2    41.7%   10.6%\n"
                                    "\n         3\n"
                                    "1       0%\n"
                                    "2     2.7%\n"));
    EXPECT_THAT(FakeHost{.colour = true}.run("table 9 1 --balanced").printed,
                HasSubstr("48;5;75m    100%\x1b[0m"));
    EXPECT_THAT(text_of("table 9 1"), Not(HasSubstr("\x1b")));
}

}  // namespace
}  // namespace risk::testing
