// The answers of --odds.
#pragma once

#include "commands/campaign/odds.hpp"
#include "commands/campaign/predict_view.hpp"

namespace warcast::app {

using MarchOddsRow = MapRow<service::MarchOdds>;

Json battle_odds_json(const service::BattleOdds& battle);
void print_battle_odds(Sink& out, const service::BattleOdds& battle);

Json march_odds_json(const MarchOddsRow& row);
void print_march_odds(Sink& out, const service::MarchOdds& march);

void print_odds_of_maps(Sink& out, const std::vector<MarchOddsRow>& rows);
void print_odds_of_maps_csv(Sink& out, const std::vector<MarchOddsRow>& rows);

}  // namespace warcast::app
