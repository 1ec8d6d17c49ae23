// One unit, taken through steps of the user's choosing. It gives the expected values for a race's tests.
#pragma once

#include <vector>

#include <warcast/battle/battle.hpp>

namespace warcast {

struct Step {
    enum class Kind : std::uint8_t { attack, hit, rest };

    Kind kind = Kind::attack;
    std::int64_t blow = 0;  ///< the blow that a hit deals to the unit
};

struct TracedStep {
    Step step;
    event::Turn turn;  ///< the unit's for an attack, its foe's for a hit, and empty for a rest
    std::int64_t health = 0;
    std::int64_t max_health = 0;
};

/// Takes a fresh unit through the steps, until it faints. Its foe is a fresh unit of its own race, which
/// never changes and whose hooks are never called. Throws PluginError.
std::vector<TracedStep> trace(const Race& race, const std::vector<Step>& steps, Distance distance, Dice& dice,
                              const Progress& progress = {});

}  // namespace warcast
