#pragma once

#include <gmock/gmock.h>

#include <warcast/army/unit.hpp>

#include "support/rosters.hpp"

namespace warcast::testing {

using ::testing::ElementsAre;

/// One fresh unit of the race that the suite is named after, loaded from its library.
class RaceSuite : public ::testing::Test {
protected:
    /// The blows of its next turns. A turn that lands none gives 0.
    std::vector<std::int64_t> blows(std::size_t turns) {
        std::vector<std::int64_t> dealt(turns);
        for (std::int64_t& blow : dealt) {
            blow = turn().blow;
        }
        return dealt;
    }

    Deed turn() { return unit.act({.dice = &dice}); }

    /// Starts again with a fresh unit, under another reading of its rules.
    void read_as(const char* setting, const char* value) {
        race = race.with_setting(setting, value);
        unit = Unit(race);
    }

    SeededDice dice{1};
    Race race = bundled().race(::testing::UnitTest::GetInstance()->current_test_suite()->name());
    Unit unit{race};
};

}  // namespace warcast::testing
