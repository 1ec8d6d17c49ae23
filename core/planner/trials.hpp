// Other armies on one route.
#pragma once

#include <warcast/planner/plan.hpp>

namespace warcast {

/// Each fills in its answer as it goes, so that it is true even if the progress throws.
void find_least_army(const Campaign& campaign, const Route& route, const Progress& progress,
                     LeastArmy& least);
void find_winning_races(const Campaign& campaign, const Route& route, const Roster& roster,
                        const Progress& progress, WinningRaces& races);

}  // namespace warcast
