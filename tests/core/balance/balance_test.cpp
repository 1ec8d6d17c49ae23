#include <gmock/gmock.h>

#include <warcast/balance/balance.hpp>
#include <warcast/balance/matchups.hpp>

#include "support/rosters.hpp"

namespace warcast {
namespace {

Sweep sweep_of_curve(std::int64_t from, std::int64_t to, const std::function<double(std::int64_t)>& curve) {
    return sweep_between(from, to, [&curve](const std::vector<std::int64_t>& values) {
        Sweep points;
        for (const std::int64_t value : values) {
            points.push_back({value, {curve(value)}});
        }
        return points;
    });
}

TEST(Sweeps, TryEveryValueUpToAHundredAndPreferTheSmallerOfTwo) {
    const auto line = [](std::int64_t value) { return static_cast<double>(value) - 40.5; };
    EXPECT_EQ(sweep_of_curve(1, 100, line).size(), 100);
    EXPECT_EQ(most_even(sweep_of_curve(1, 100, line)).value, 40);
    EXPECT_EQ(sweep_of_curve(7, 7, line).size(), 1);
}

TEST(Sweeps, CloseInOnTheBestOfAWideRange) {
    const Sweep sweep = sweep_of_curve(-limits::fact, limits::fact, [](std::int64_t value) {
        return static_cast<double>(value - 123'456'789);
    });
    EXPECT_EQ(most_even(sweep).value, 123'456'789);
    EXPECT_LT(sweep.size(), 600);
    EXPECT_EQ(std::ranges::adjacent_find(sweep, {}, &SweepPoint::value), sweep.end());
}

TEST(Sweeps, FindANarrowStepAtTheFarEndOfAWideOne) {
    const Sweep sweep = sweep_of_curve(0, 100'000, [](std::int64_t value) {
        const double above = value < 70'006 ? 0.01 : 0.5;
        return value < 70'003 ? -0.2 : above;
    });
    EXPECT_EQ(most_even(sweep).value, 70'003);
}

TEST(Sweeps, AreEvenAgainstAllOnlyIfEveryEdgeIsSmall) {
    EXPECT_EQ(even_against_all({{1, {-0.3, 0.3}}, {2, {0.2, 0.4}}}), std::nullopt);
    EXPECT_EQ(even_against_all({{1, {-0.3, 0.3}}, {2, {0.02, 0.04}}}), 2);
}

TEST(Balances, AreTheSameOnAnyNumberOfThreads) {
    const auto edges = [](std::size_t threads) {
        const BalanceRequest request{
            .subject = "Ticks.damage", .against = {"Asps", "Wrives"}, .from = 28, .to = 30, .count = 2};
        std::vector<std::vector<double>> all;
        for (const SweepPoint& point :
             balance(request, testing::with_effects(), {.threads = threads}).sweep) {
            all.push_back(point.edges);
        }
        return all;
    };
    EXPECT_THAT(edges(3), ::testing::AllOf(::testing::SizeIs(3), edges(1)));
}

TEST(Matchups, LeaveUndecidedOnlyThePairsThatNeverRepeat) {
    const Matchups all =
        matchups({.count = 1'000'000'000, .distance = 30, .turn_limit = 1'000'000}, testing::bundled(), {});
    ASSERT_EQ(all.pairs.size(), 12);
    for (const Matchup& pair : all.pairs) {
        const auto has = [&pair](const char* race) {
            return pair.skirmish.race == race || pair.skirmish.enemy_race == race;
        };
        EXPECT_EQ(pair.result.has_value(), !has("Radaiteran") || has("Reralopes"))
            << pair.skirmish.race << " " << pair.skirmish.enemy_race;
    }
}

}  // namespace
}  // namespace warcast
