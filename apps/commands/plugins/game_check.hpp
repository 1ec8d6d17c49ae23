#pragma once

#include "commands/plugins/findings.hpp"
#include "engine/context.hpp"

namespace warcast::plugin_tools {

/// Writes what it finds of a game's tables, beside the commands of `program`. It reads each example, and
/// plays those of the recorded commands twice: for JSON and for text.
void check_game(const Game& game, const app::Context& context, ChildReport& report);

}  // namespace warcast::plugin_tools
