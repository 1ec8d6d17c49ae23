// Times the defender's questions, each beside its baseline.
#include <vector>

#include <benchmark/benchmark.h>

#include "benchmarks/scoreboard.hpp"
#include "odds/assault/fewest.hpp"
#include "odds/placement/placement.hpp"
#include "plugins/risk/every_placement.hpp"

namespace {

using namespace risk;

constexpr Rules classic{.defence_dice = 2};
constexpr Troops limit = 100'000'000;

void need(benchmark::State& state, Rules rules) {
    while (state.KeepRunning()) {
        Assault assault({{100'000, rules}}, Mode::true_dice);
        benchmark::DoNotOptimize(fewest_attackers(assault, 0.9, limit));
    }
}

void hold(benchmark::State& state, Rules rules, const Stacks& stacks) {
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(fewest_defenders({stacks, rules}, 0.9, limit));
    }
}

std::vector<Front> fronts_of_three(Troops count) {
    std::vector<Front> fronts;
    fronts.reserve(static_cast<std::size_t>(count));
    for (Troops front = 0; front < count; ++front) {
        fronts.push_back({20 + 3 * front, {{4 + front, classic}, {3, classic}, {2, classic}}});
    }
    return fronts;
}

void fortify(benchmark::State& state, Troops troops, Troops count) {
    const std::vector<Front> fronts = fronts_of_three(count);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(best_placement(fronts, troops, Mode::true_dice, {}));
    }
}

void every_placement(benchmark::State& state, Troops troops, Troops count) {
    std::vector<Front> fronts = fronts_of_three(count);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(testing::try_every_placement(fronts, troops, Mode::true_dice, {}));
    }
}

BENCHMARK_CAPTURE(need, basic, Rules{});
BENCHMARK_CAPTURE(hold, basic, Rules{}, {100'000});
BENCHMARK_CAPTURE(need, classic, classic);
BENCHMARK_CAPTURE(hold, classic, classic, {100'000});
BENCHMARK_CAPTURE(hold, basic_stacks, Rules{}, {60'000, 40'000});
BENCHMARK_CAPTURE(hold, classic_stacks, classic, {60'000, 40'000});
BENCHMARK_CAPTURE(fortify, 40_over_5, 40, 5);
BENCHMARK_CAPTURE(fortify, 6_over_3, 6, 3);
BENCHMARK_CAPTURE(every_placement, 6_over_3, 6, 3);

}  // namespace

int main(int count, char** words) {
    using enum warcast::testing::Bound;
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    return warcast::testing::Scoreboard(
               {{"hold over need against 100,000, basic", "hold/basic", "need/basic", at_most, 2},
                {"hold over need against 100,000, classic", "hold/classic", "need/classic", at_most, 2},
                {"hold against two stacks over one army, basic", "hold/basic_stacks", "hold/basic", at_most,
                 3},
                {"hold against two stacks over one army, classic", "hold/classic_stacks", "hold/classic",
                 at_most, 3},
                {"fortify, 40 troops over 5 fronts of 3: ms", "fortify/40_over_5", "", at_most, 1000},
                {"6 troops over 3 fronts: times faster than every placement", "every_placement/6_over_3",
                 "fortify/6_over_3", at_least, 100}})
        .run(count, words);
}
