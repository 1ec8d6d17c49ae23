#pragma once

#include <warcast/base/json.hpp>

#include "service/battle.hpp"
#include "views/sink.hpp"

namespace warcast::cli {

Json battle_json(const service::BattleReport& report);

/// What follows the narrator's account.
void print_battle_end(Sink& out, const service::BattleReport& report);

}  // namespace warcast::cli
