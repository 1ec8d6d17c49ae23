// The exact outcomes of one battle with true dice.
#pragma once

#include "odds/engagement.hpp"
#include "odds/outcomes.hpp"
#include "odds/progress.hpp"

namespace risk {

/// The most waves that are counted one by one in the strips. Only dice that win less than about one pair
/// in a hundred last longer there, and a larger limit on waves is refused for them.
inline constexpr Troops max_counted_waves = 5'000;

/// `attackers` gives a chance to each size of army; the outcomes sum to the same total.
/// The cost grows with the square root of the troops. Under a limit on waves each size of army fights on its
/// own, and retreats are listed only if there is one size.
Outcomes fight(const Engagement& engagement, const Tally& attackers, Troops defenders,
               const Progress& progress = {});

inline Outcomes fight(const Engagement& engagement, Forces forces, const Progress& progress = {}) {
    return fight(engagement, Tally(forces.attackers), forces.defenders, progress);
}

}  // namespace risk
