// Classes whose students answer 40 maps under readings of 3 to 10 departures. Of each five, one has four
// wrong answers, and one fits no reading.
#include "benchmarks/scoreboard.hpp"
#include "support/planted_class.hpp"
#include "support/sandbox.hpp"

namespace warcast::testing {
namespace {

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

BENCHMARK(grade_5_students)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1);
BENCHMARK(grade_50_students)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1);

}  // namespace
}  // namespace warcast::testing

int main(int count, char** words) {
    using warcast::testing::Bound;
    return warcast::testing::Scoreboard(
               {{"grade, 5 students on 40 maps, in ms", "grade_5_students", "", Bound::at_most, 3000},
                {"Times as long for 50 students", "grade_50_students", "grade_5_students", Bound::at_most,
                 11},
                {"Percent of other maps that the readings found predict", "grade_50_students:predicted", "",
                 Bound::at_least, 90}})
        .run(count, words);
}
