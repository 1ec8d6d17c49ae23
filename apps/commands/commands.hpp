// One file defines each of these.
#pragma once

#include "cli/command.hpp"

namespace warcast::cli {

Command predict_command();
Command plan_command();
Command battle_command();
Command matchups_command();
Command check_command();
Command history_command();
Command replay_command();
Command stats_command();
Command compare_command();
Command verify_command();
Command export_command();
Command report_command();
Command forget_command();
Command plugins_command();

/// The group of a game's commands. The game must outlive it.
Command game_command(const Game& game);

inline Option run_argument(const char* name = "RUN") {
    return {.name = name, .help = "A run's id, or last", .required = true};
}

}  // namespace warcast::cli
