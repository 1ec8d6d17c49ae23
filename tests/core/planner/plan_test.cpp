#include <fmt/format.h>
#include <gmock/gmock.h>

#include <warcast/planner/plan.hpp>

#include "support/generated_maps.hpp"
#include "support/maps.hpp"

namespace warcast {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

Plan plan_of(const std::string& text, const Rules& rules = {}, const PlanOptions& options = {}) {
    const Map map = testing::map_of(text);
    return plan(Campaign(map, testing::everyone(), rules), testing::bundled(), options);
}

constexpr const char* ambush = R"(1 10 Wrives own
2 500 Radaiteran enemy
3 5 Reralopes ally
4 5 Nortaichian enemy
1 -> 4
1 2 1
2 4 1
1 3 10
3 4 10
)";

TEST(Plan, KeepsAUsualRouteThatCannotBeBeaten) {
    const Plan plan = plan_of(testing::reconquest);
    EXPECT_EQ(plan.best.status, PlanStatus::optimal);
    EXPECT_EQ(plan.best.route, plan.usual_route);
    EXPECT_EQ(plan.best.days, 25);
    EXPECT_EQ(plan.best.survivors, 76);
    EXPECT_EQ(plan.least_army.size, 25);
}

TEST(Plan, GoesRoundAnEnemyThatCannotBeBeaten) {
    const Plan plan = plan_of(ambush);
    EXPECT_EQ(plan.usual.value().outcome, Outcome::defeat);
    EXPECT_EQ(plan.usual_days, 4);
    EXPECT_THAT(plan.best.route, ElementsAre(0, 2, 3));
    EXPECT_EQ(plan.best.days, 22);
    EXPECT_EQ(plan.best.lower_bound, 22);
    EXPECT_THAT(plan.winning_races.names, IsEmpty());
}

TEST(Plan, ProvesALoneRouteWithRecruitsWithoutSearching) {
    std::string row = "0 10 Wrives own\n0 -> 300\nside 4 Wrives ally\nside 7 1\n";
    for (int village = 1; village <= 300; ++village) {
        row += fmt::format("{0} 6 Wrives ally\n{1} {0} 1\n", village, village - 1);
    }
    const Plan plan = plan_of(row, {.recruit = true});
    EXPECT_EQ(plan.best.status, PlanStatus::optimal);
    EXPECT_EQ(plan.best.lower_bound, 600);
    EXPECT_EQ(plan.best.work, 0);
}

TEST(Plan, ProvesThatNoOrderOfAlliesBeatsAGreatEnemy) {
    std::string text = "1 10 Radaiteran own\n12 5000 Radaiteran enemy\n1 -> 12\n";
    for (int village = 2; village <= 12; ++village) {
        text += village < 12
                    ? fmt::format("{0} {0} {1} ally\n", village, village % 2 == 0 ? "Wrives" : "Reralopes")
                    : "";
        for (int other = 1; other < village; ++other) {
            text += fmt::format("{} {} 3\n", other, village);
        }
    }
    EXPECT_EQ(plan_of(text, {.recruit = true}, {.budget = 1000}).best.status, PlanStatus::impossible);
}

TEST(Plan, WillNotRestTwiceAtOneAlly) {
    const Plan plan = plan_of(
        "1 9 Wrives own\n2 5 Wrives ally\n3 5 Wrives ally\n4 5 Wrives own\n5 31 Nortaichian enemy\n"
        "1 -> 5\n1 4 1\n4 2 1\n2 3 1\n4 5 1\n");
    EXPECT_EQ(plan.best.status, PlanStatus::impossible);
    EXPECT_EQ(plan.best.lower_bound, std::nullopt);
}

TEST(Plan, NothingWinsWhereNoRoadLeads) {
    const Plan plan = plan_of("1 9 Wrives own\n2 5 Wrives ally\n1 -> 2\n2 1 3\n", {.one_way = true});
    EXPECT_EQ(plan.best.status, PlanStatus::impossible);
    EXPECT_TRUE(plan.least_army.decided);
    EXPECT_EQ(plan.least_army.size, std::nullopt);
    EXPECT_THAT(plan.winning_races.names, IsEmpty());
}

TEST(Plan, ProvesAGridOnAFractionOfTheLabelsThatAPlainSearchSettles) {
    const Plan plan = plan_of(testing::grid_map(100, "Radaiteran", 900, 1), {}, {.budget = 100'000});
    EXPECT_EQ(plan.best.status, PlanStatus::optimal);
    EXPECT_EQ(plan.best.days, 837);
    EXPECT_EQ(plan.best.survivors, 2);
}

TEST(Plan, GivesAWinningRouteAndABoundWhenTheBudgetEnds) {
    constexpr std::int64_t fewest_days = 226;
    const std::string grid = testing::grid_map(30, "Wrives", 90, 1);
    const Plan plan = plan_of(grid, {}, {.budget = 10'000});
    EXPECT_EQ(plan.best.status, PlanStatus::found);
    EXPECT_GE(plan.best.days, fewest_days);
    EXPECT_THAT(plan.best.lower_bound.value(),
                ::testing::AllOf(::testing::Gt(200), ::testing::Le(fewest_days)));
    EXPECT_LE(plan.best.work, 10'000);
    EXPECT_EQ(plan_of(grid, {}, {.budget = 10'000}).best.route, plan.best.route);
}

TEST(Plan, ClaimsNothingOnNoBudget) {
    const Plan plan = plan_of(ambush, {}, {.budget = 1});
    EXPECT_EQ(plan.best.status, PlanStatus::unknown);
    EXPECT_THAT(plan.best.route, IsEmpty());
    EXPECT_EQ(plan.best.lower_bound, 4);
}

TEST(Plan, AnInterruptedSearchKeepsTheBestSoFar) {
    const Progress stop_at_the_bounds = [](std::string_view task, double) {
        if (task.starts_with("Surveying")) {
            throw Interrupted();
        }
    };
    const Plan plan = plan_of(testing::grid_map(30, "Wrives", 90, 1), {}, {20'000, stop_at_the_bounds});
    EXPECT_TRUE(plan.interrupted);
    EXPECT_EQ(plan.best.status, PlanStatus::found);
    EXPECT_TRUE(plan.least_army.decided);
}

TEST(Plan, InterruptedAtOnceItDecidesNothing) {
    const Plan plan =
        plan_of(ambush, {}, {.progress = [](std::string_view, double) { throw Interrupted(); }});
    EXPECT_TRUE(plan.interrupted);
    EXPECT_EQ(plan.best.status, PlanStatus::unknown);
    EXPECT_FALSE(plan.usual.has_value());
    EXPECT_FALSE(plan.least_army.decided);
    EXPECT_EQ(plan.winning_races.undecided.size(), testing::bundled().races().size());
}

TEST(Plan, ABattleThatNeverRepeatsEndsTheBudget) {
    // The usual route has the least road cost, but the way through village 2 has fewer stops.
    const Plan plan = plan_of(
        "1 1000000000000 Nortaichian own\n2 50 Radaiteran enemy\n3 1 Wrives ally\n4 1 Wrives ally\n"
        "5 1 Wrives ally\n6 1 Wrives own\n1 -> 6\n1 2 0\n2 6 1\n1 3 0\n3 4 0\n4 5 0\n5 6 0\n",
        {.distance = 30}, {.budget = 100});
    EXPECT_EQ(plan.best.status, PlanStatus::found);
    EXPECT_EQ(plan.best.days, 3);
    EXPECT_EQ(plan.best.lower_bound, 2);
}

TEST(Plan, TheHeuristicSkipsABattleThatOutlastsTheBudget) {
    const Plan plan = plan_of(
        "1 150000 Nortaichian own\n2 50 Radaiteran enemy\n3 1 Wrives own\n1 -> 3\n1 2 1\n2 3 1\n1 3 100\n",
        {.distance = 30}, {.budget = 3'000});
    EXPECT_EQ(plan.best.days, 100);
}

TEST(Plan, RecruitsPastTheLimitOfAnArmyLeaveItsQuestionsOpen) {
    const Plan plan = plan_of(
        "1 1000000000000 Wrives own\n2 1000000000000 Wrives ally\n3 1000000000000 Wrives ally\n"
        "4 2 Wrives ally\n1 -> 4\n1 2 1\n2 3 1\n3 4 1\n",
        {.recruit = true});
    EXPECT_EQ(plan.best.status, PlanStatus::unknown);
    EXPECT_FALSE(plan.usual.has_value());
    EXPECT_FALSE(plan.least_army.decided);
    EXPECT_THAT(plan.winning_races.names, IsEmpty());
    EXPECT_THAT(plan.winning_races.undecided, ::testing::Contains("Wrives"));
}

}  // namespace
}  // namespace warcast
