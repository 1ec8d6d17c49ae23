// The answers of --odds, for a battle and for a march.
#pragma once

#include <warcast/odds/odds.hpp>

#include "commands/campaign/map_answers.hpp"

namespace warcast::app {

Json battle_odds_json(const Skirmish& skirmish, const Odds& odds, const std::vector<std::string>& overrides);
void print_battle_odds(Sink& out, const Skirmish& skirmish, const Odds& odds,
                       const std::vector<std::string>& overrides);

struct MarchOdds {
    const Map& map;
    Premises premises;
    Route route;  ///< empty if the destination is unreachable
    Odds odds;
};

/// The first of the villages where a march most often ends, or nothing if it is not known to end at any.
std::optional<std::string> likeliest_failure(const Map& map, const Odds& odds);

void print_march_odds(Sink& out, const MarchOdds& march);

MapTable march_odds_table();
MapRow march_odds_row(const std::string& path, const MarchOdds& march);

}  // namespace warcast::app
