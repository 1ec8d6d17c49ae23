#include <gmock/gmock.h>

#include "commands/races/balance_work.hpp"
#include "support/one_core.hpp"
#include "support/rosters.hpp"

namespace warcast::service {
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

TEST(Balances, AreTheSameOnOneCore) {
    const auto edges = [] {
        const BalanceRequest request{
            .subject = "Ticks.damage", .against = {"Asps", "Wrives"}, .from = 28, .to = 30, .count = 2};
        std::vector<std::vector<double>> all;
        for (const SweepPoint& point : balance(request, {testing::with_effects()}).sweep) {
            all.push_back(point.edges);
        }
        return all;
    };
    const auto on_every_core = edges();
    const testing::OneCore one_core;
    EXPECT_THAT(edges(), ::testing::AllOf(::testing::SizeIs(3), on_every_core));
}

}  // namespace
}  // namespace warcast::service
