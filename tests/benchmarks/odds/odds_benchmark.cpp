// Times exact odds beside rolled battles, and prints each figure beside its target.
#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <warcast/odds/odds.hpp>

#include "benchmarks/scoreboard.hpp"

namespace {

using namespace warcast;

Roster example_races() { return Roster({WARCAST_BUNDLED_PLUGINS, WARCAST_SOURCE "/docs/examples/races"}); }

/// Each run loads the scripts anew, and so pays for calling their hooks too.
void exact(benchmark::State& state, const Skirmish& skirmish) {
    while (state.KeepRunning()) {
        if (odds_of(skirmish, example_races()).method != OddsMethod::exact) {
            state.SkipWithError("the odds were sampled");
        }
    }
    // The peak of the whole process so far, which is why the cases run from small to large.
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1024;
}

/// Times one battle, and works out what enough of them would take to know an even chance to 0.1%.
void rolled(benchmark::State& state, const Skirmish& skirmish) {
    constexpr double battles_needed = 1.96 * 1.96 * 0.25 / (0.001 * 0.001);
    const Roster roster = example_races();
    SeededDice dice(1);
    while (state.KeepRunning()) {
        EventBus bus;
        Meter meter;
        benchmark::DoNotOptimize(fight(skirmish, roster, bus, meter, &dice));
    }
    state.counters["ms_needed"] = {
        1 / (1000 * battles_needed),
        benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

Skirmish between(std::int64_t count, const char* race, std::int64_t enemy_count, const char* enemy_race) {
    return {count, race, enemy_count, enemy_race, 0, {}};
}

BENCHMARK_CAPTURE(exact, duelists_100, between(100, "Duelist", 141, "Ogre"));
BENCHMARK_CAPTURE(rolled, duelists_1k, between(1'000, "Duelist", 1'409, "Ogre"));
BENCHMARK_CAPTURE(exact, duelists_1k, between(1'000, "Duelist", 1'409, "Ogre"));
BENCHMARK_CAPTURE(exact, ogres_1k, between(1'000, "Ogre", 1'000, "Ogre"));
BENCHMARK_CAPTURE(exact, duelists_10k, between(10'000, "Duelist", 14'090, "Ogre"));
BENCHMARK_CAPTURE(exact, ogres_10k, between(10'000, "Ogre", 10'000, "Ogre"));

}  // namespace

int main(int count, char** words) {
    using enum warcast::testing::Bound;
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    return warcast::testing::Scoreboard(
               {{"1,000 Duelists against Ogres: ms", "exact/duelists_1k", "", at_most, 300},
                {"1,000 Duelists: times faster than rolling to 0.1%", "rolled/duelists_1k:ms_needed",
                 "exact/duelists_1k", at_least, 100},
                {"1,000 Ogres a side: ms", "exact/ogres_1k", "", at_most, 300},
                {"10,000 Duelists against Ogres: ms", "exact/duelists_10k", "", at_most, 3000},
                {"10,000 Ogres a side: ms", "exact/ogres_10k", "", at_most, 3000},
                {"10,000 a side: peak MB of the process", "exact/ogres_10k:peak_MB", "", at_most, 200},
                {"Cost of 10,000 Duelists over 1,000", "exact/duelists_10k", "exact/duelists_1k", at_most,
                 35},
                {"Cost of 10,000 Ogres over 1,000", "exact/ogres_10k", "exact/ogres_1k", at_most, 35}})
        .run(count, words);
}
