// `odds` and `table` with rules for breaking off and with stacks, as a user sees them.
#include <gmock/gmock.h>

#include "fake_host.hpp"

namespace risk::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

std::string why_refused(const std::string& line) { return FakeHost{}.run(line).failure; }

TEST(RiskOddsWithRetreats, CountsThemInTheOutcomesAndAverages) {
    const auto answer = answer_to("odds 12 10 --rules=board --stop-at=3 --waves=6");
    EXPECT_NEAR(answer["retreat"], 0.939892310943332, 1e-12);
    EXPECT_NEAR(answer["expected_attackers"], 5.512967774255684, 1e-12);
    double retreat = 0;
    for (const auto& outcome : answer["outcomes"]) {
        retreat +=
            outcome["attackers"] > 0 && outcome["defenders"] > 0 ? outcome["probability"].get<double>() : 0;
    }
    EXPECT_NEAR(retreat, answer["retreat"], 1e-12);
    EXPECT_EQ(answer_to("odds 12 10")["retreat"], 0);
}

TEST(RiskOddsWithRetreats, ShowsThemInWordsAndBars) {
    EXPECT_THAT(text_of("odds 12 10 --rules=board --stop-at=3 --waves=6"),
                AllOf(HasSubstr("The attacker retreats in 93.99% of battles."),
                      HasSubstr("Retreat, defenders left")));
    EXPECT_THAT(text_of("odds 12 10 --waves=3"), AllOf(HasSubstr(": 0% to win"), HasSubstr("in 100% of")));
}

TEST(RiskOddsWithRetreats, NamesTheRuleThatForbidsABattle) {
    EXPECT_THAT(why_refused("odds 4 2 --rules=board --stop-at=4"), HasSubstr("--stop-at 4"));
    EXPECT_THAT(why_refused("odds 3+2 5 --rules=risiko"), HasSubstr("--no-fewer-dice"));
    EXPECT_THAT(why_refused("table 4 4 --stop-at=9"), HasSubstr("--stop-at 9"));
    EXPECT_THAT(text_of("odds 26 3 1 1 --rules=teg --stop-at=5"),
                AllOf(HasSubstr("Territory 2 is never attacked."), HasSubstr("--stop-at 5")));
}

TEST(RiskOddsWithRetreats, ATableAgreesWithOdds) {
    const std::string rules = " --rules=risiko --waves=4";
    EXPECT_NEAR(answer_to("table 9 6" + rules)["win"][8][5], answer_to("odds 9 6" + rules)["win"], 1e-13);
}

TEST(RiskOddsWithRetreats, RefusesWhatIsPastALimit) {
    EXPECT_THAT(why_refused("odds 9000 6000 6000 --waves=5000"), HasSubstr("limit of 10,000"));
    EXPECT_THAT(why_refused("table 1000 1000 --waves=500"), HasSubstr("--waves is 200"));
    EXPECT_THAT(why_refused("odds 10001+5 9 --waves=9"), HasSubstr("limit of 10,000"));
    EXPECT_THAT(why_refused("odds 5+5 10001 --balanced"), HasSubstr("limit of 10,000"));
    EXPECT_THAT(why_refused("odds 1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1 9"), HasSubstr("21 stacks"));
}

TEST(RiskStacks, EachHasItsOwnReserveAndWaves) {
    EXPECT_NEAR(answer_to("odds 9+8 9 --rules=board --waves=3")["win"], 0.15233179658089874, 1e-12);
    EXPECT_NEAR(answer_to("odds 7+8+8 16 --rules=risiko")["win"], 0.16430616833520761, 1e-12);
    EXPECT_THAT(text_of("odds 8+6 10 --rules=board"),
                HasSubstr("14 attackers (12 fighting) in 2 stacks against 10 defenders"));
}

TEST(RiskStacks, GoOnAlongAChainAndThreatenAGarrison) {
    EXPECT_NEAR(answer_to("odds 7+14 3 2 --rules=classic")["taken"][1], 0.76304077978787, 1e-12);
    EXPECT_EQ(answer_to("hold 7+11 --chance=75% --rules=teg")["defenders"], 13);
}

TEST(RiskLeave, TheLastNumberServesForTheRest) {
    EXPECT_EQ(answer_to("odds 30 2 2 2 2 --leave=1,4")["taken"],
              answer_to("odds 30 2 2 2 2 --leave=1,4,4")["taken"]);
    EXPECT_NEAR(answer_to("odds 22 4 4 5 --leave=2,4")["win"], 0.38336457767354626, 1e-12);
    EXPECT_THAT(text_of("odds 5 1 1 --leave=5"), HasSubstr("Territory 2 is never attacked: nobody is left"));
    EXPECT_THAT(why_refused("odds 9 2 2 --leave=2,0"), HasSubstr("--leave"));
}

TEST(RiskLeave, HoldsInEveryCommandThatMarchesOn) {
    EXPECT_EQ(answer_to("need 1 5 --chance=0.5 --leave=30")["attackers"].get<int>(),
              answer_to("need 1 5 --chance=0.5 --leave=10")["attackers"].get<int>() + 20);
    EXPECT_NEAR(answer_to("fortify 0 22v4,4,5 --leave=2,4")["hold"], 1 - 0.38336457767354626, 1e-12);
    EXPECT_EQ(answer_to("battle 9 1 --rolls=1,6,6,6 --leave=3")["next_attackers"], 6);
}

TEST(RiskLeave, WarnsOfAGarrisonThatChangesNothing) {
    for (const std::string line : {"odds 8 5", "odds 9 2 2", "need 2 2 --chance=0.5", "hold 8 --chance=0.5",
                                   "table 3 3", "fortify 1 9v2 9v2,2"}) {
        EXPECT_THAT(FakeHost{}.run(line + " --leave=3,2").warnings, HasSubstr("--leave has no effect"))
            << line;
    }
    EXPECT_EQ(FakeHost{}.run("odds 9 2 2 --leave=3").warnings, "");
    EXPECT_EQ(FakeHost{}.run("fortify 1 9v2,2 9v2 --leave=3").warnings, "");
}

TEST(RiskUntil, TellsOnlyOfTheRetreatsThatFallShort) {
    EXPECT_THAT(text_of("odds 12 10 --until=3"), ::testing::Not(HasSubstr("The attacker retreats")));
    EXPECT_THAT(text_of("odds 9 2 --until=1 --waves=1"),
                HasSubstr("short of that goal in 29.26% of battles"));
    EXPECT_THAT(
        text_of("odds 12 10 --until=1 --waves=2"),
        AllOf(HasSubstr(": 0% to wear them down"), HasSubstr("short of that goal in 100% of battles")));
}

TEST(RiskUntil, GivesTheChanceOfWearingTheDefenceDown) {
    EXPECT_NEAR(answer_to("odds 9 10 --rules=classic --until=1")["worn_down"], 0.5227335486593803, 1e-12);
    EXPECT_EQ(answer_to("odds 9 10 --until=0")["worn_down"], answer_to("odds 9 10")["win"]);
    EXPECT_EQ(answer_to("battle 9 5 --rolls=1,1,1,6,6,6 --until=2")["broken_off_by"], "until");
}

TEST(RiskUntil, IsRefusedWhereItHasNoMeaning) {
    for (const char* line : {"odds 9 5 3 --until=1", "odds 9 5 --until=5", "odds 9 5 --until=1 --balanced",
                             "odds 9 5 --until=1 --best-defence"}) {
        EXPECT_THAT(why_refused(line), HasSubstr("--until")) << line;
    }
}

TEST(RiskOddsWithRetreats, TellsACertaintyFromAChanceThatRoundsToOne) {
    const auto likely = answer_to("odds 500 1");
    EXPECT_EQ(likely["win"], 1);
    EXPECT_EQ(likely["certain"][0], false);
    EXPECT_EQ(answer_to("odds 500 1 --balanced")["certain"][0], true);
}

TEST(RiskStacks, APlusInFrontIsASign) { EXPECT_EQ(answer_to("odds +8 5"), answer_to("odds 8 5")); }

TEST(RiskStacks, RefusesWhatHasNoMeaning) {
    EXPECT_THAT(why_refused("hold 8+6 --chance=0.5 --best-defence"), HasSubstr("--best-defence"));
    EXPECT_THAT(why_refused("odds 8+6 10 --best-defence"), HasSubstr("--best-defence"));
    EXPECT_THAT(why_refused("battle 8+6 10"), HasSubstr("only odds and hold take several stacks"));
    EXPECT_THAT(why_refused("odds 8+ 10"), HasSubstr("lacks a stack's troops"));
    EXPECT_THAT(why_refused("odds 8++6 10"), HasSubstr("lacks a stack's troops"));
    EXPECT_THAT(why_refused("odds 8+1 10 --rules=board"), HasSubstr("leaves nobody to attack"));
}

}  // namespace
}  // namespace risk::testing
