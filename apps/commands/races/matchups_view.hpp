// The answer of `matchups`, as a list of pairs or as a grid.
#pragma once

#include <warcast/balance/matchups.hpp>
#include <warcast/base/json.hpp>

#include "render/table.hpp"

namespace warcast::app {

void print_matchups(Sink& out, const Matchups& matchups);
Json matchups_json(const Matchups& matchups);
Table matchups_table(const Matchups& matchups);

/// In a grid, the race of the row moves first.
void print_matchup_grid(Sink& out, const Matchups& matchups);
Json matchup_grid_json(const Matchups& matchups);
Table matchup_grid_table(const Matchups& matchups);

}  // namespace warcast::app
