// A sweep of 60 values of a race that rolls dice, against four races.
#include <warcast/balance/balance.hpp>
#include <warcast/platform/system.hpp>

#include "benchmarks/scoreboard.hpp"
#include "support/rosters.hpp"

namespace warcast::testing {
namespace {

void balance_on(benchmark::State& state, std::size_t threads) {
    const BalanceRequest request{
        .subject = "Ticks.damage", .against = {"Asps", "Briars", "Zealots", "Wrives"}, .from = 15, .to = 74};
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(balance(request, with_effects(), {.threads = threads}));
    }
}

void balance_on_every_core(benchmark::State& state) { balance_on(state, platform::usable_cores()); }
void balance_on_one_core(benchmark::State& state) { balance_on(state, 1); }

BENCHMARK(balance_on_every_core)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(balance_on_one_core)->Unit(benchmark::kMillisecond)->UseRealTime();

}  // namespace
}  // namespace warcast::testing

int main(int count, char** words) {
    using warcast::testing::Bound;
    return warcast::testing::Scoreboard(
               {{"balance over 60 values against four races, in ms", "balance_on_every_core", "",
                 Bound::at_most, 2000},
                {"Times faster than on one core", "balance_on_one_core", "balance_on_every_core"}})
        .run(count, words);
}
