#pragma once

#include <cstdio>
#include <map>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>

namespace warcast::testing {

enum class Bound : std::uint8_t { at_least, at_most, none };

/// A figure, or the ratio of two. A figure is named "BENCHMARK" for its milliseconds, or "BENCHMARK:COUNTER".
struct Target {
    const char* words;
    std::string figure;
    std::string per;  ///< empty for no ratio
    Bound bound = Bound::none;
    double value = 0;
};

/// Prints the benchmarks as they run, and then each target beside what was measured.
class Scoreboard : public benchmark::ConsoleReporter {
public:
    explicit Scoreboard(std::vector<Target> targets)
        : ConsoleReporter(OO_None), targets_(std::move(targets)) {}

    /// Runs the benchmarks that the command line selects. Returns 1 if one failed; a missed target is only
    /// shown.
    int run(int count, char** words) {
        benchmark::Initialize(&count, words);
        benchmark::RunSpecifiedBenchmarks(this);
        return failed_ ? 1 : 0;
    }

    /// Of repetitions, the median counts.
    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            failed_ = failed_ || run.error_occurred;
            if (run.error_occurred || run.repetitions <= 1 || run.aggregate_name == "median") {
                ConsoleReporter::ReportRuns({run});
                const std::string& name = run.run_name.function_name;
                figures_[name] = 1000 * run.GetAdjustedRealTime() / GetTimeUnitMultiplier(run.time_unit);
                for (const auto& [counter, value] : run.counters) {
                    figures_[std::string(name).append(":").append(counter)] = value;
                }
            }
        }
    }

    void Finalize() override {
        std::printf("\n%-68s %9s  %s\n", "", "measured", "target");
        for (const Target& target : targets_) {
            if (!figures_.contains(target.figure) || !figures_.contains(target.per)) {
                continue;
            }
            const double measured = figures_[target.figure] / figures_[target.per];
            const bool least = target.bound == Bound::at_least;
            std::printf("%-68s %9.2f", target.words, measured);
            if (target.bound != Bound::none) {
                const bool met = least ? measured >= target.value : measured <= target.value;
                std::printf("  at %s %g%s", least ? "least" : "most", target.value, met ? "" : "  MISSED");
            }
            std::printf("\n");
        }
        std::printf("\n");
    }

private:
    std::vector<Target> targets_;
    std::map<std::string, double> figures_{{"", 1}};
    bool failed_ = false;
};

}  // namespace warcast::testing
