#pragma once

#include <vector>

#include "odds/engagement.hpp"
#include "odds/progress.hpp"

namespace risk {

/// The attacker's chance with true dice at [attackers][defenders], from 0 of each up to `largest`.
std::vector<std::vector<double>> win_table(const Engagement& engagement, Forces largest,
                                           const Progress& progress = {});

/// How often win_table() goes over the cells: once, or once for each wave under a limit that can bind.
Troops win_table_passes(const Engagement& engagement, Forces largest);

}  // namespace risk
