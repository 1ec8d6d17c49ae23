// Lone battles: one, or every race against every other.
#pragma once

#include <warcast/base/json.hpp>

#include "service/battle.hpp"
#include "service/matchups.hpp"
#include "views/sink.hpp"

namespace warcast::cli {

Json battle_json(const service::BattleReport& report);

/// What follows the narrator's account.
void print_battle_end(Sink& out, const service::BattleReport& report);

Json matchups_json(const service::Matchups& matchups);
void print_matchups(Sink& out, const service::Matchups& matchups);

}  // namespace warcast::cli
