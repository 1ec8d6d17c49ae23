// Times the Risk odds beside the plain grid, and prints each figure beside its target.
#include <cstdio>
#include <map>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include "odds/assault.hpp"
#include "odds/fight.hpp"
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

void need(benchmark::State& state, Rules rules, Troops defenders) {
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(Assault({{defenders, rules}}, Mode::true_dice).need(0.9, 100'000'000));
    }
}

void chain(benchmark::State& state, Mode mode) {
    const std::vector<Territory> territories(40, {28, classic});
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(Assault(territories, mode).forecast(1000));
    }
}

BENCHMARK_CAPTURE(grid, 8550_v_10k, classic, Forces{8550, 10'000});
BENCHMARK_CAPTURE(odds, 8550_v_10k, classic, Forces{8550, 10'000});
BENCHMARK_CAPTURE(odds, classic_100k, classic, Forces{85'340, 100'000});
BENCHMARK_CAPTURE(odds, classic_1M, classic, Forces{853'400, 1'000'000});
BENCHMARK_CAPTURE(odds, basic_1M, Rules{}, Forces{1'710'400, 1'000'000});
BENCHMARK_CAPTURE(odds, classic_10M, classic, Forces{8'534'000, 10'000'000});
BENCHMARK_CAPTURE(odds, classic_100M, classic, Forces{85'340'000, 100'000'000});
BENCHMARK_CAPTURE(need, basic_100k, Rules{}, 100'000);
BENCHMARK_CAPTURE(chain, true_dice, Mode::true_dice);
BENCHMARK_CAPTURE(chain, balanced, Mode::balanced);

class TargetReporter : public benchmark::ConsoleReporter {
public:
    TargetReporter() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        ConsoleReporter::ReportRuns(runs);
        for (const Run& run : runs) {
            const std::string name = run.benchmark_name();
            figures_[name] = 1000 * run.cpu_accumulated_time / static_cast<double>(run.iterations);
            if (const auto peak = run.counters.find("peak_MB"); peak != run.counters.end()) {
                figures_[name + "/MB"] = peak->second;
            }
        }
    }

    void Finalize() override {
        figures_["1"] = 1;
        std::printf("\n%-52s %9s  %s\n", "Risk", "measured", "target");
        judge("8,550 against 10,000: times faster than the grid", "grid/8550_v_10k", "odds/8550_v_10k",
              Bound::least, 100);
        judge("1,000,000 defenders, classic: ms", "odds/classic_1M", "1", Bound::most, 100);
        judge("1,000,000 defenders, basic: ms", "odds/basic_1M", "1", Bound::most, 100);
        judge("1,000,000 defenders: peak MB of the process", "odds/basic_1M/MB", "1", Bound::most, 50);
        judge("cost of 1,000,000 over 100,000", "odds/classic_1M", "odds/classic_100k", Bound::most, 5);
        judge("cost of 10,000,000 over 1,000,000", "odds/classic_10M", "odds/classic_1M", Bound::most, 5);
        judge("cost of 100,000,000 over 10,000,000", "odds/classic_100M", "odds/classic_10M", Bound::most, 5);
        judge("need against 100,000: ms", "need/basic_100k", "1", Bound::most, 1000);
        judge("40 territories, 1,000 attackers: ms", "chain/true_dice", "1", Bound::most, 1000);
    }

private:
    enum class Bound { least, most };

    /// Prints one figure divided by another, unless a filter left either out.
    void judge(const char* what, const std::string& figure, const std::string& divisor, Bound bound,
               double target) const {
        if (figures_.contains(figure) && figures_.contains(divisor)) {
            const double measured = figures_.at(figure) / figures_.at(divisor);
            const bool met = bound == Bound::least ? measured >= target : measured <= target;
            std::printf("%-52s %9.1f  at %s %g%s\n", what, measured, bound == Bound::least ? "least" : "most",
                        target, met ? "" : "  MISSED");
        }
    }

    std::map<std::string, double> figures_;
};

}  // namespace

int main(int argc, char** argv) {
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::Initialize(&argc, argv);
    TargetReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
}
