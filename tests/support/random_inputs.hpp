// Draws for RapidCheck's properties.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

#include <warcast/army/army.hpp>

#include "support/rosters.hpp"

namespace warcast::testing {

/// Both ends included, whatever the size of the test.
inline std::int64_t any_from(std::int64_t least, std::int64_t most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

inline bool one_in(std::int64_t times) { return any_from(1, times) == times; }

inline const Race& any_race() {
    const std::vector<const Race*> races = everyone().races();
    return *races[static_cast<std::size_t>(any_from(0, std::ssize(races) - 1))];
}

}  // namespace warcast::testing
