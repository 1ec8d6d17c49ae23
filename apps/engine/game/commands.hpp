// The commands that games add to warcast's own.
#pragma once

#include "engine/command.hpp"

namespace warcast::app {

/// The group of a game's commands. The game must outlive it. Throws std::exception if the game's name is that
/// of a command of `program`, or if its options clash.
Command game_command(const Game& game, const Command& program);

/// warcast's own commands, and those of each game in reach. A game whose names clash is skipped with a
/// warning.
Command commands_with_games(Context& context);

}  // namespace warcast::app
