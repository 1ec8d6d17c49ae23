// Thirty maps of each kind.
#include "benchmarks/scoreboard.hpp"
#include "commands/classroom/generate_work.hpp"
#include "support/one_core.hpp"
#include "support/rosters.hpp"

namespace warcast::testing {
namespace {

using service::MapKind;

void thirty(benchmark::State& state, MapKind kind) {
    const service::Environment environment{bundled()};
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(service::generate({{kind}, 30, 1}, environment));
    }
}

void telling_on_one_core(benchmark::State& state) {
    const OneCore one_core;
    thirty(state, MapKind::telling);
}

BENCHMARK_CAPTURE(thirty, victory, MapKind::victory)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(thirty, unreachable, MapKind::unreachable)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(thirty, detour, MapKind::detour)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(thirty, impossible, MapKind::impossible)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(thirty, telling, MapKind::telling)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(telling_on_one_core)->Unit(benchmark::kMillisecond)->UseRealTime();

}  // namespace
}  // namespace warcast::testing

int main(int count, char** words) {
    using warcast::testing::Bound;
    return warcast::testing::Scoreboard(
               {{"generate 30 victories, in ms", "thirty/victory", "", Bound::at_most, 2000},
                {"generate 30 unreachable maps, in ms", "thirty/unreachable", "", Bound::at_most, 2000},
                {"generate 30 detours, in ms", "thirty/detour", "", Bound::at_most, 2000},
                {"generate 30 impossible maps, in ms", "thirty/impossible", "", Bound::at_most, 2000},
                {"generate 30 telling maps, in ms", "thirty/telling", "", Bound::at_most, 2000},
                {"Times faster than on one core, for those", "telling_on_one_core", "thirty/telling"}})
        .run(count, words);
}
