// `diagnose` on a program that takes about a millisecond, so that nearly all of the time is warcast's own.
#include <warcast/base/json.hpp>

#include "benchmarks/scoreboard.hpp"
#include "support/sandbox.hpp"

namespace warcast::testing {
namespace {

void diagnose_student(benchmark::State& state, const std::string& habit, const std::string& verdict) {
    const Sandbox sandbox;
    const std::string student = WARCAST_SOURCE "/tests/support/student.awk";
    Finished finished;
    while (state.KeepRunning()) {
        finished =
            sandbox.run({"diagnose", "--json", "--", "awk", "-v", "habit=" + habit, "-f", student, "{}"});
    }
    if (const Json answer = Json::parse(finished.out); answer["verdict"] == verdict) {
        state.counters["runs"] = answer["runs"].get<double>();
    } else {
        state.SkipWithError("the verdict is wrong");
    }
}

void diagnose_sound(benchmark::State& state) { diagnose_student(state, "none", "agrees"); }
void diagnose_bug(benchmark::State& state) { diagnose_student(state, "sturdy", "bug"); }

BENCHMARK(diagnose_sound)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1);
BENCHMARK(diagnose_bug)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1);

}  // namespace
}  // namespace warcast::testing

int main(int count, char** words) {
    using warcast::testing::Bound;
    return warcast::testing::Scoreboard(
               {{"diagnose, runs of a sound program", "diagnose_sound:runs", "", Bound::at_most, 400},
                {"Its time in ms, the runs included", "diagnose_sound", "", Bound::at_most, 3000},
                {"diagnose, runs of a program with a bug", "diagnose_bug:runs", "", Bound::at_most, 400},
                {"Its time in ms, the runs included", "diagnose_bug", "", Bound::at_most, 3000}})
        .run(count, words);
}
