// Where to place more defenders, for the best chance that no front falls.
#pragma once

#include <vector>

#include "odds/front.hpp"

namespace risk {

/// A split for each front. All the troops are placed, even where odd dice make one more a burden.
/// Of equal placements it takes the one with more troops on an earlier front.
std::vector<Split> best_placement(const std::vector<Front>& fronts, Troops troops, Mode mode,
                                  const Tactics& tactics, const Progress& progress = {});

}  // namespace risk
