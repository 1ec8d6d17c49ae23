#include <gtest/gtest.h>

#include "support/planted_class.hpp"
#include "support/sandbox.hpp"

namespace warcast::testing {
namespace {

TEST(GradeSearch, FindsPlantedReadingsThatPredictOtherMaps) {
    const Sandbox sandbox;
    PlantedClass planted(sandbox.path(), 60);
    const std::vector readings{planted.random_reading(4), planted.random_reading(8)};
    planted.enrol("sound", readings[0], 30, 0);
    planted.enrol("slips", readings[1], 30, 2);

    const std::vector<classroom::Grade> grades = planted.grade();
    EXPECT_EQ(grades[0].explained, 30);
    EXPECT_LE(grades[0].reading.size(), 4);
    EXPECT_GE(grades[1].explained, 28);
    for (std::size_t student = 0; student < readings.size(); ++student) {
        EXPECT_EQ(grades[student].fit, classroom::Fit::fits);
        EXPECT_GE(planted.predicted(grades[student], readings[student], 30), 0.9);
    }
}

TEST(GradeSearch, GivesTheSameReadingsOnOneThread) {
    const Sandbox sandbox;
    PlantedClass planted(sandbox.path(), 8);
    for (const char* who : {"a", "b", "c"}) {
        planted.enrol(who, planted.random_reading(5), 8, 0);
    }
    const std::vector<classroom::Grade> grades = planted.grade(3);
    const auto flags = [](const classroom::Grade& grade) { return flags_of(grade.reading); };
    EXPECT_TRUE(std::ranges::equal(grades, planted.grade(1), {}, flags, flags));
}

}  // namespace
}  // namespace warcast::testing
