// The classic example to five departures, for an answer that no reading gives.
#include <warcast/base/parallel.hpp>
#include <warcast/map/reader.hpp>
#include <warcast/platform/system.hpp>

#include "benchmarks/scoreboard.hpp"
#include "support/every_reading.hpp"
#include "support/maps.hpp"
#include "support/rosters.hpp"

namespace warcast::testing {
namespace {

Map classic_example() { return read_map({"map.txt", std::string(reconquest)}, bundled()).map; }

void branching_on_what_is_consulted(benchmark::State& state) {
    const Map map = classic_example();
    while (state.KeepRunning()) {
        const classroom::Readings readings(bundled(), {});
        const classroom::FitSearch search = classroom::nearest_readings(
            readings, map, {.days = 1}, {}, {.threads = platform::usable_cores()});
        if (search.out_of_work || !search.fits.empty()) {
            state.SkipWithError("the search ended early");
        }
    }
}

void branching_on_everything(benchmark::State& state) {
    const Map map = classic_example();
    while (state.KeepRunning()) {
        const classroom::Readings readings(bundled(), {});
        for (std::size_t departures = 0; departures <= 5; ++departures) {
            const auto all = every_reading(readings, departures);
            for_each_in_parallel(all.size(), "", Workers{.threads = platform::usable_cores()},
                                 [&](std::size_t index, const Progress&) {
                                     benchmark::DoNotOptimize(readings.answer(map, all[index]));
                                 });
        }
    }
}

BENCHMARK(branching_on_what_is_consulted)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(branching_on_everything)->Unit(benchmark::kMillisecond)->UseRealTime();

}  // namespace
}  // namespace warcast::testing

int main(int count, char** words) {
    using warcast::testing::Bound;
    return warcast::testing::Scoreboard({{"explain on the example to five departures, in ms",
                                          "branching_on_what_is_consulted", "", Bound::at_most, 2000},
                                         {"Times faster than branching on everything",
                                          "branching_on_everything", "branching_on_what_is_consulted"}})
        .run(count, words);
}
