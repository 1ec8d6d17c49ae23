#pragma once

#include <warcast/base/json.hpp>

#include "commands/campaign/battle_work.hpp"
#include "render/sink.hpp"

namespace warcast::app {

Json battle_json(const service::BattleReport& report);

/// What follows the narrator's account.
void print_battle_end(Sink& out, const service::BattleReport& report);

}  // namespace warcast::app
