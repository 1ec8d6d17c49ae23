#include <map>
#include <utility>

#include <gmock/gmock.h>

#include "fake_host.hpp"
#include "generators.hpp"

namespace risk::testing {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;
using ::testing::Not;

/// Whether 500 seeded battles fit the exact outcomes, by a chi-square test at the 0.1% level.
::testing::AssertionResult battles_follow_the_odds(const std::string& battle) {
    constexpr int battles = 500;
    const auto forces = [](const json& end) {
        return std::pair<Troops, Troops>(end["attackers"], end["defenders"]);
    };
    std::map<std::pair<Troops, Troops>, int> seen;
    for (std::uint64_t seed = 0; seed < battles; ++seed) {
        const json answer = FakeHost{.seed = seed}.run("battle " + battle).answer();
        ++seen[forces(answer)];
    }
    // The test needs five expected in each cell, so rare outcomes share one with their neighbours.
    struct Cell {
        double expected = 0;
        int count = 0;
    };
    std::vector<Cell> cells(1);
    double to_come = battles;
    const json outcomes = answer_to("odds " + battle)["outcomes"];
    for (const json& outcome : outcomes) {
        if (cells.back().expected >= 5 && to_come >= 5) {
            cells.emplace_back();
        }
        const double expected = battles * outcome["probability"].get<double>();
        to_come -= expected;
        cells.back().expected += expected;
        cells.back().count += seen[forces(outcome)];
    }
    double chi_square = 0;
    int explained = 0;
    for (const auto& [expected, count] : cells) {
        chi_square += std::pow(count - expected, 2) / expected;
        explained += count;
    }
    const auto freedom = static_cast<double>(cells.size() - 1);
    // Wilson and Hilferty's approximation of the quantile.
    const double bound = freedom * std::pow(1 - 2 / (9 * freedom) + 3.09 * std::sqrt(2 / (9 * freedom)), 3);
    return ::testing::AssertionResult(explained == battles && chi_square < bound)
           << explained << " possible results, with chi-square " << chi_square << " against " << bound;
}

TEST(RiskBattle, RolledBattlesFollowTheExactDistribution) {
    EXPECT_TRUE(battles_follow_the_odds("6 4 --attack-sides=4 --defence-sides=3"));
    EXPECT_TRUE(battles_follow_the_odds("4 5 --rules=ammo-shortage --attack-dice=2 --ties=attacker"));
}

TEST(RiskBattle, BlitzesFollowTheBalancedDistribution) {
    EXPECT_TRUE(battles_follow_the_odds("6 5 --attack-dice=2 --defence-dice=1 --defence-sides=8 --balanced"));
}

TEST(RiskBattle, TellsTheWholeBattleInEvents) {
    const Transcript run = FakeHost{}.run("battle 4 2 --rolls=4,5,3,4,2,1,6,6,2,1,5");
    EXPECT_EQ(
        run.printed,
        "4 attackers against 2 defenders.\n"
        "Rules: basic (3 dice against 3, ties to the defender). For the board game, use --rules board.\n"
        "Wave 1: attack 4 3 2, defence 5 4; 4<5 3<4; attacker loses 2; 2 against 2.\n"
        "Wave 2: attack 6 2, defence 6 1; 6=6 2>1; attacker loses 1, defender 1; 1 against 1.\n"
        "Wave 3: attack 5, defence 1; 5>1; defender loses 1; 1 against 0.\n"
        "The attacker wins after 3 waves, with 1 troop left.\n"
        "Luck: the attacker's chance was 78.55%. Of such battles, 72.59% end better for the attacker, "
        "5.96% the same and 21.45% worse.\n");
    EXPECT_EQ(run.events.size(), 7);
    EXPECT_EQ(run.data_of("wave").front(),
              R"({"attack": [4, 3, 2], "defence": [5, 4], "attackers": 2, "defenders": 2})"_json);
    EXPECT_EQ(run.answer()["winner"], "attacker");
    EXPECT_EQ(run.answer()["waves"], 3);
}

TEST(RiskBattle, LuckPlacesADefeatAmongAllResults) {
    const Transcript run = FakeHost{}.run("battle 1 1 --rolls=6,6");
    EXPECT_EQ(run.answer()["luck"],
              R"({"win": 0.416666667, "better": 0.416666667, "same": 0.583333333, "worse": 0})"_json);
    EXPECT_THAT(run.printed, HasSubstr("and 0% worse"));
}

TEST(RiskBattle, TheGeneratorTakesOverOnceAndSaysSo) {
    const Transcript run = FakeHost{}.run("battle 30 30 --rolls=6,6,6,1");
    EXPECT_EQ(run.data_of("wave").front()["defence"], json({6, 6, 6}));
    EXPECT_EQ(run.data_of("rolls_ran_out"), std::vector{R"({"typed": 4})"_json});
    EXPECT_THAT(text_of("battle 30 30"), Not(HasSubstr("ran out")));
}

TEST(RiskBattle, TheSeedDecidesTheBattle) {
    EXPECT_EQ(FakeHost{.seed = 7}.run("battle 20 20").events, FakeHost{.seed = 7}.run("battle 20 20").events);
    EXPECT_NE(FakeHost{.seed = 7}.run("battle 20 20").events, FakeHost{.seed = 8}.run("battle 20 20").events);
}

TEST(RiskBattle, AsksForTheDefendersFirstAndAgainAfterABadAnswer) {
    const Transcript run = FakeHost{.typed = {"many", " 9\r", "1", "6"}}.run("battle --rules=board");
    EXPECT_EQ(
        run.prompts,
        "Defending troops: Try again: defenders must be a whole number, 1 or more; \"many\" is not.\n"
        "Defending troops: Attacking troops: Try again: with a reserve of 1, \"1\" leaves nobody to attack.\n"
        "Attacking troops: ");
    EXPECT_EQ(run.data_of("start").front(), R"({"attackers": 5, "defenders": 9})"_json);
}

TEST(RiskBattle, AsksOnlyForWhatIsMissing) {
    EXPECT_EQ(FakeHost{.typed = {"3"}}.run("battle 4").prompts, "Defending troops: ");
}

TEST(RiskBattle, TellsTheEndOfInputFromAnInterruption) {
    EXPECT_EQ(FakeHost{}.run("battle").status, WARCAST_REFUSED);
    EXPECT_EQ(FakeHost{}.run("battle 5 5 --step").status, WARCAST_REFUSED);
    EXPECT_EQ(FakeHost{.interrupted = true}.run("battle").status, WARCAST_INTERRUPTED);
}

TEST(RiskBattle, StepShowsTheOddsAndTakesDiceOrARetreat) {
    const Transcript run = FakeHost{.typed = {"1 2", "1 1 7 1 1", "6 5 / 1 2 3", "", "r"}}.run(
        "battle 10 10 --rules=classic --step");
    EXPECT_THAT(run.prompts, HasSubstr("10 attackers against 10 defenders: 56.76% to win."));
    EXPECT_THAT(run.prompts, HasSubstr("\"1 2\" is not 5 dice"));
    EXPECT_THAT(run.prompts, HasSubstr("\"7\" is no roll of the attacker's dice"));
    EXPECT_THAT(run.prompts, HasSubstr("8 attackers against 10 defenders: 37.99% to win."));
    EXPECT_THAT(run.printed, HasSubstr("The attacker retreats"));
    EXPECT_EQ(run.answer()["winner"], "defender");
    EXPECT_EQ(run.answer()["retreated"], true);
    EXPECT_EQ(run.answer()["waves"], 2);
}

TEST(RiskBattle, SteppingWithEnterRollsTheSameBattle) {
    EXPECT_EQ(FakeHost{.typed = std::vector<std::string>(20)}.run("battle 8 8 --step").events,
              FakeHost{}.run("battle 8 8").events);
}

TEST(RiskBattle, ABlitzRollsNoDice) {
    const Transcript run = FakeHost{}.run("battle 2000000 10 --balanced");
    EXPECT_EQ(run.answer()["winner"], "attacker");
    EXPECT_TRUE(run.data_of("wave").empty());
    EXPECT_EQ(run.summary()["tables"].size(), 1);
    EXPECT_TRUE(run.summary()["series"].empty());
}

TEST(RiskBattle, TheSummaryCountsFacesBeforeModifiers) {
    const json summary =
        FakeHost{}.run("battle 2 1 --attack-sides=4 --defence-all=1 --rolls=1,4,4").summary();
    EXPECT_EQ(summary["subject"], "2 against 1");
    EXPECT_EQ(summary["outcome"], "attacker");
    const json& faces = summary["tables"][1]["rows"];
    EXPECT_EQ(faces[0], json({1, 0, 0.5, 1, 0.17}));
    EXPECT_EQ(faces[3], json({4, 2, 0.5, 0, 0.17}));
    EXPECT_EQ(faces[5], json({6, 0, 0, 0, 0.17}));
    EXPECT_TRUE(faces[5][2].is_number_float());
}

TEST(RiskBattle, TheSeriesOfALongBattleIsAShortSampleOfIt) {
    const Transcript run = FakeHost{}.run("battle 2000 2000");
    const auto waves = run.data_of("wave");
    const json points = run.summary()["series"][0]["lines"][0]["points"];
    ASSERT_THAT(points.size(), ::testing::AllOf(::testing::Gt(100), ::testing::Lt(300)));
    EXPECT_EQ(points.front(), json({0, 2000}));
    EXPECT_EQ(points.back()[0], waves.size());
    for (std::size_t i = 1; i < points.size(); ++i) {
        EXPECT_EQ(points[i][1], waves[points[i][0].get<std::size_t>() - 1]["attackers"]);
    }
}

}  // namespace
}  // namespace risk::testing
