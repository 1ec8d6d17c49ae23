#pragma once

#include <warcast/planner/plan.hpp>

namespace warcast {

/// Fills in `plan.best`, and sets `plan.interrupted` if the progress throws Interrupted. A usual march that
/// wins is the route to beat, and is kept in a tie.
void find_best_route(const Campaign& campaign, const PlanOptions& options, Plan& plan);

/// Ignores an interruption, since a route is no answer without its odds, and they were worked out once
/// before.
Odds odds_of_found_route(const Campaign& campaign, const Route& route, const Progress& progress);

}  // namespace warcast
