// The exact outcomes of one battle with true dice.
#pragma once

#include "odds/outcomes.hpp"
#include "odds/progress.hpp"
#include "odds/waves.hpp"

namespace risk {

/// `attackers` gives a chance to each size of army; the outcomes sum to the same total.
/// The cost grows with the square root of the troops.
Outcomes fight(const Waves& waves, const Tally& attackers, Troops defenders, const Progress& progress = {});

inline Outcomes fight(const Waves& waves, Forces forces, const Progress& progress = {}) {
    return fight(waves, Tally(forces.attackers), forces.defenders, progress);
}

}  // namespace risk
