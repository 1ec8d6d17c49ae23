// Times the Risk odds beside the plain grid, and prints each figure beside its target.
#include <vector>

#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include "benchmarks/scoreboard.hpp"
#include "odds/assault/assault.hpp"
#include "odds/assault/fewest.hpp"
#include "odds/battle/fight.hpp"
#include "plugins/risk/plain_grid.hpp"

namespace {

using namespace risk;

constexpr Rules classic{.defence_dice = 2};

// Each case starts from the rules, and so pays for counting the dice too. Each is an even fight, which is
// the dearest kind: both edges of the grid matter.

void grid(benchmark::State& state, Rules rules, Forces forces) {
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(testing::plain_grid(Waves(rules), forces));
    }
}

void odds(benchmark::State& state, Rules rules, Forces forces) {
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(fight(Waves(rules), forces));
    }
    // The peak of the whole process so far, which is why the cases run from small to large.
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1024;
}

void breaking_off(benchmark::State& state, Rules rules, Forces forces, Tactics tactics) {
    while (state.KeepRunning()) {
        const Waves waves(rules);
        benchmark::DoNotOptimize(fight({waves, tactics}, forces));
    }
}

void need(benchmark::State& state, Rules rules, Troops defenders) {
    while (state.KeepRunning()) {
        Assault assault({{defenders, rules}}, Mode::true_dice);
        benchmark::DoNotOptimize(fewest_attackers(assault, 0.9, 100'000'000));
    }
}

void chain(benchmark::State& state, Mode mode) {
    const std::vector<Territory> territories(40, {28, classic});
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(Assault(territories, mode).forecast(1000));
    }
}

void hold(benchmark::State& state, const Stacks& stacks) {
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(fewest_defenders({stacks, classic}, 0.8, 100'000'000));
    }
}

/// Attacks three territories of so many defenders each, with about the troops that this takes.
void march(benchmark::State& state, Troops defenders, const Stacks& stacks, Troops garrison = 1,
           Mode mode = Mode::true_dice, Tactics tactics = {}) {
    const std::vector<Territory> territories(3, {defenders, classic, garrison});
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(Assault(territories, mode, tactics).forecast(stacks));
    }
}

BENCHMARK_CAPTURE(grid, 8550_v_10k, classic, Forces{8550, 10'000});
BENCHMARK_CAPTURE(odds, 8550_v_10k, classic, Forces{8550, 10'000});
BENCHMARK_CAPTURE(odds, classic_100k, classic, Forces{85'340, 100'000});
BENCHMARK_CAPTURE(odds, classic_1M, classic, Forces{853'400, 1'000'000});
BENCHMARK_CAPTURE(odds, basic_1M, Rules{}, Forces{1'710'400, 1'000'000});
BENCHMARK_CAPTURE(odds, classic_10M, classic, Forces{8'534'000, 10'000'000});
BENCHMARK_CAPTURE(odds, classic_100M, classic, Forces{85'340'000, 100'000'000});
// Each stop leaves an even fight. Each limit on waves is about the length of the battle.
BENCHMARK_CAPTURE(breaking_off, classic_stop_at, classic, Forces{953'400, 1'000'000}, {.stop_at = 100'000});
BENCHMARK_CAPTURE(breaking_off, basic_stop_at, Rules{}, Forces{1'810'400, 1'000'000}, {.stop_at = 100'000});
BENCHMARK_CAPTURE(breaking_off, classic_waves, classic, Forces{853'400, 1'000'000}, {.waves = 926'200});
BENCHMARK_CAPTURE(breaking_off, basic_waves, Rules{}, Forces{1'710'400, 1'000'000}, {.waves = 903'000});
BENCHMARK_CAPTURE(breaking_off, classic_until, classic, Forces{853'400, 1'100'000}, {.until = 100'000});
BENCHMARK_CAPTURE(breaking_off, basic_until, Rules{}, Forces{1'710'400, 1'100'000}, {.until = 100'000});
// A small first stack cannot take a territory, so the second meets every number of defenders. An even one
// takes it half the time, so the survivors of both march on.
BENCHMARK_CAPTURE(march, plain_10, 10, {28});
BENCHMARK_CAPTURE(march, stacks_10, 10, {6, 22});
BENCHMARK_CAPTURE(march, plain_10k, 10'000, {25'600});
BENCHMARK_CAPTURE(march, stacks_10k, 10'000, {6'000, 19'600});
BENCHMARK_CAPTURE(march, leave_10k, 10'000, {26'600}, 500);
BENCHMARK_CAPTURE(march, plain_1M, 1'000'000, {2'560'000});
BENCHMARK_CAPTURE(march, even_stacks_1M, 1'000'000, {853'400, 1'706'600});
BENCHMARK_CAPTURE(march, plain_balanced, 500, {1280}, 1, Mode::balanced);
BENCHMARK_CAPTURE(march, stacks_balanced, 500, {300, 980}, 1, Mode::balanced);
BENCHMARK_CAPTURE(march, plain_waves, 500, {1280}, 1, Mode::true_dice, {.waves = 470});
BENCHMARK_CAPTURE(march, stacks_waves, 500, {300, 980}, 1, Mode::true_dice, {.waves = 470});
BENCHMARK_CAPTURE(hold, plain_14, {14});
BENCHMARK_CAPTURE(hold, stacks_14, {8, 6});
BENCHMARK_CAPTURE(hold, plain_100k, {100'000});
BENCHMARK_CAPTURE(hold, stacks_100k, {60'000, 40'000});
BENCHMARK_CAPTURE(need, basic_100k, Rules{}, 100'000);
BENCHMARK_CAPTURE(chain, true_dice, Mode::true_dice);
BENCHMARK_CAPTURE(chain, balanced, Mode::balanced);

}  // namespace

int main(int count, char** words) {
    using enum warcast::testing::Bound;
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    return warcast::testing::Scoreboard(
               {{"8,550 against 10,000: times faster than the grid", "grid/8550_v_10k", "odds/8550_v_10k",
                 at_least, 100},
                {"1,000,000 defenders, classic: ms", "odds/classic_1M", "", at_most, 100},
                {"1,000,000 defenders, basic: ms", "odds/basic_1M", "", at_most, 100},
                {"1,000,000 defenders: peak MB of the process", "odds/basic_1M:peak_MB", "", at_most, 50},
                {"Cost of 1,000,000 over 100,000", "odds/classic_1M", "odds/classic_100k", at_most, 5},
                {"Cost of 10,000,000 over 1,000,000", "odds/classic_10M", "odds/classic_1M", at_most, 5},
                {"Cost of 100,000,000 over 10,000,000", "odds/classic_100M", "odds/classic_10M", at_most, 5},
                {"--stop-at over the plain question, classic", "breaking_off/classic_stop_at",
                 "odds/classic_1M", at_most, 3},
                {"--stop-at over the plain question, basic", "breaking_off/basic_stop_at", "odds/basic_1M",
                 at_most, 3},
                {"--waves over the plain question, classic", "breaking_off/classic_waves", "odds/classic_1M",
                 at_most, 3},
                {"--waves over the plain question, basic", "breaking_off/basic_waves", "odds/basic_1M",
                 at_most, 3},
                {"--until over the plain question, classic", "breaking_off/classic_until", "odds/classic_1M",
                 at_most, 3},
                {"--until over the plain question, basic", "breaking_off/basic_until", "odds/basic_1M",
                 at_most, 3},
                {"Two stacks over one army, into 3 territories of 10", "march/stacks_10", "march/plain_10",
                 at_most, 3},
                {"Two stacks over one army, into 3 territories of 10,000", "march/stacks_10k",
                 "march/plain_10k", at_most, 3},
                {"Two stacks that may each win, into 3 territories of 1,000,000", "march/even_stacks_1M",
                 "march/plain_1M", at_most, 3},
                {"Two stacks over one army, into a --balanced chain", "march/stacks_balanced",
                 "march/plain_balanced", at_most, 3},
                {"Two stacks over one army, into a chain with --waves", "march/stacks_waves",
                 "march/plain_waves", at_most, 3},
                {"hold against two stacks over one army of 14", "hold/stacks_14", "hold/plain_14", at_most,
                 3},
                {"hold against two stacks over one army of 100,000", "hold/stacks_100k", "hold/plain_100k",
                 at_most, 3},
                {"--leave over the plain chain", "march/leave_10k", "march/plain_10k", at_most, 3},
                {"need against 100,000: ms", "need/basic_100k", "", at_most, 1000},
                {"40 territories, 1,000 attackers: ms", "chain/true_dice", "", at_most, 1000}})
        .run(count, words);
}
