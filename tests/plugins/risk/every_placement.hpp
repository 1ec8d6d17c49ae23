// The plain way to place troops, as a check and a baseline: forecast every front of every placement.
#pragma once

#include <algorithm>
#include <vector>

#include "odds/placement/placement.hpp"

namespace risk::testing {

inline double chance_that_all_hold(const std::vector<Front>& fronts, Mode mode, const Tactics& tactics) {
    double hold = 1;
    for (const Front& front : fronts) {
        hold *= 1 - Assault(front.territories, mode, tactics).forecast(front.attackers).stages.back().taken;
    }
    return hold;
}

/// The best chance over all ways to add `troops` to the territories, counted through the fronts, from `first`
/// on.
inline double try_every_placement(std::vector<Front>& fronts, Troops troops, Mode mode,
                                  const Tactics& tactics, std::size_t first = 0) {
    if (troops == 0) {
        return chance_that_all_hold(fronts, mode, tactics);
    }
    double best = 0;
    std::size_t place = 0;
    for (Front& front : fronts) {
        for (Territory& territory : front.territories) {
            if (place >= first) {
                ++territory.defenders;
                best = std::max(best, try_every_placement(fronts, troops - 1, mode, tactics, place));
                --territory.defenders;
            }
            ++place;
        }
    }
    return best;
}

}  // namespace risk::testing
