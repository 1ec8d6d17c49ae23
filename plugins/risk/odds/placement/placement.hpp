// Where to place more defenders, for the best chance that no front falls.
#pragma once

#include <vector>

#include "odds/assault/assault.hpp"

namespace risk {

/// One army and the chain of territories that it attacks. The front falls when the last of them does.
struct Front {
    Troops attackers = 0;  ///< who fight
    std::vector<Territory> territories;
};

/// The troops added to each territory of a front, and the chance that it then holds.
struct Split {
    std::vector<Troops> added;
    double hold = -1;
};

/// Chances that differ by less than this share are equal but for rounding.
inline constexpr double same_chance = 1e-12;

/// The best split of each number of troops from 0 to `troops`, found by trying all of them.
/// Of equal splits it takes the one with more troops in an earlier territory. `mode` is not best_defence.
std::vector<Split> best_splits(const Front& front, Troops troops, Mode mode, const Tactics& tactics,
                               const Progress& progress = {});

/// About how many states of battle best_splits() visits.
double steps_to_split(const Front& front, Troops troops, Mode mode, const Tactics& tactics);

/// A split for each front. All the troops are placed, even where odd dice make one more a burden.
/// Of equal placements it takes the one with more troops on an earlier front.
std::vector<Split> best_placement(const std::vector<Front>& fronts, Troops troops, Mode mode,
                                  const Tactics& tactics, const Progress& progress = {});

}  // namespace risk
