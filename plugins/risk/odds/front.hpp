// An attack on a chain as its defender sees it: how best to split more troops among the territories.
#pragma once

#include <vector>

#include "odds/assault.hpp"

namespace risk {

/// It falls with its last territory.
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

}  // namespace risk
