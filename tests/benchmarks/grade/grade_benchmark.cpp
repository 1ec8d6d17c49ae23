// Classes whose students follow readings chosen at random, and give some wrong answers.
#include "benchmarks/scoreboard.hpp"
#include "support/planted_class.hpp"
#include "support/sandbox.hpp"

namespace warcast::testing {
namespace {

/// Each student answers 40 maps, with 3 to 10 departures. Of each five students, one has four wrong answers,
/// and one fits no reading.
void grade_class(benchmark::State& state, std::size_t students) {
    constexpr std::size_t answered = 40;
    constexpr std::array<std::size_t, 5> wrong{0, 4, 0, 0, answered};
    const Sandbox sandbox;
    PlantedClass planted(sandbox.path(), 140);
    std::vector<classroom::RuleReading> readings;
    for (std::size_t student = 0; student < students; ++student) {
        readings.push_back(planted.random_reading(3 + (student % 8)));
        planted.enrol(std::to_string(student), readings.back(), answered, wrong.at(student % wrong.size()));
    }
    std::vector<classroom::Grade> grades;
    while (state.KeepRunning()) {
        grades = planted.grade();
    }

    double sound = 0;
    double predicted = 0;
    for (std::size_t student = 0; student < students; ++student) {
        if (wrong.at(student % wrong.size()) < answered) {
            sound += 1;
            predicted += planted.predicted(grades[student], readings[student], answered);
        }
    }
    state.counters["predicted"] = 100 * predicted / sound;
}

void grade_5_students(benchmark::State& state) { grade_class(state, 5); }
void grade_50_students(benchmark::State& state) { grade_class(state, 50); }

/// Each of 300 students answers 10 maps, with up to 4 departures and up to 4 wrong answers.
void grade_large_class(benchmark::State& state, const char* program) {
    constexpr std::size_t maps = 10;
    const Sandbox sandbox;
    PlantedClass planted(sandbox.path(), maps);
    for (std::size_t student = 0; student < 300; ++student) {
        planted.enrol(std::to_string(student), planted.random_reading(student / 60), maps, student % 5);
    }
    sandbox.write("answers.csv", planted.csv());
    while (state.KeepRunning()) {
        if (const Finished finished = sandbox.run({"grade", "answers.csv"}, {.program = program});
            finished.code != 0) {
            state.SkipWithError(finished.err.c_str());
        }
    }
}

void grade_300_students(benchmark::State& state) { grade_large_class(state, WARCAST_PROGRAM); }
void grade_300_in_release_2(benchmark::State& state) { grade_large_class(state, RELEASE_2); }

BENCHMARK(grade_5_students)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1);
BENCHMARK(grade_50_students)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1);
BENCHMARK(grade_300_students)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1);
BENCHMARK(grade_300_in_release_2)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1);

}  // namespace
}  // namespace warcast::testing

int main(int count, char** words) {
    using warcast::testing::Bound;
    return warcast::testing::Scoreboard(
               {{"grade, 5 students on 40 maps, in ms", "grade_5_students", "", Bound::at_most, 3000},
                {"Times as long for 50 students", "grade_50_students", "grade_5_students", Bound::at_most,
                 11},
                {"Percent of other maps that the readings found predict", "grade_50_students:predicted", "",
                 Bound::at_least, 90},
                {"grade, 300 students on 10 maps, a fifth wrong, in ms", "grade_300_students", "",
                 Bound::at_most, 5000},
                {"Times faster than release 2", "grade_300_in_release_2", "grade_300_students"}})
        .run(count, words);
}
