#pragma once

#include "cli/command.hpp"
#include "kit/findings.hpp"

namespace warcast::kit {

/// Writes what it finds of a game's tables, beside the commands of `program`. It reads each example, and
/// plays those of the recorded commands twice: for JSON and for text.
void check_game(const Game& game, const cli::Command& program, Slate& slate);

}  // namespace warcast::kit
