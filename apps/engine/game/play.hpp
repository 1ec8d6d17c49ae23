// Plays one command of a game for the host's user.
#pragma once

#include "engine/context.hpp"

namespace warcast::app {

inline bool may_roll(const GameCommand& command) {
    return command.recorded || (command.table->flags & WARCAST_COMMAND_NEVER_ROLLS) == 0;
}

/// Whether the command's --seed is warcast's own.
bool takes_seed(const GameCommand& command);

/// Prints the answer, and records the run if the command is one that is recorded.
Exit play_command(Context& context, const Game& game, const GameCommand& command);

}  // namespace warcast::app
