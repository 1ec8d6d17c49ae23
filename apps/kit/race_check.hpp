#pragma once

#include <warcast/plugin/race.hpp>

#include "kit/findings.hpp"

namespace warcast::kit {

/// Puts units through turns, blows and rests, and writes what it finds of their values and their determinism.
void check_race(const Race& race, Slate& slate);

}  // namespace warcast::kit
