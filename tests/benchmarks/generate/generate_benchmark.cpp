// Thirty maps of each kind.
#include <warcast/classroom/generate/generate.hpp>
#include <warcast/platform/system.hpp>

#include "benchmarks/scoreboard.hpp"
#include "support/rosters.hpp"

namespace warcast::testing {
namespace {

using classroom::MapKind;

void thirty(benchmark::State& state, MapKind kind, std::size_t threads = platform::usable_cores()) {
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(classroom::generate({kind}, 30, 1, bundled(), {.threads = threads}));
    }
}

void telling_on_one_core(benchmark::State& state) { thirty(state, MapKind::telling, 1); }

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
