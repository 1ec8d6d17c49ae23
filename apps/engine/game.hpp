#pragma once

#include "engine/command.hpp"

namespace warcast::app {

/// The group of a game's commands. The game must outlive it. Throws std::exception if the game's name is that
/// of a command of `program`, or if its options clash.
Command game_command(const Game& game, const Command& program);

}  // namespace warcast::app
