#pragma once

#include <warcast/base/json.hpp>

#include "engine/game_work.hpp"
#include "render/sink.hpp"

namespace warcast::app {

/// What follows the game's own output: how to play it again, and how to see it again.
void print_game_ending(Sink& out, const service::GameReport& report);

Json game_answer_json(const service::GameReport& report);

}  // namespace warcast::app
