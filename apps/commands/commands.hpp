// One file defines each of these, and all_commands lists it.
#pragma once

#include <warcast/base/message.hpp>

#include "engine/command.hpp"

namespace warcast::app {

Command predict_command();
Command plan_command();
Command battle_command();
Command matchups_command();
Command balance_command();
Command trace_command();
Command check_command();
Command rules_command();
Command diagnose_command();
Command explain_command();
Command grade_command();
Command generate_command();
Command draw_command();
Command history_command();
Command replay_command();
Command stats_command();
Command analyse_command();
Command compare_command();
Command verify_command();
Command export_command();
Command report_command();
Command forget_command();
Command plugins_command();

/// All of those, as the program's own.
Command all_commands();

inline Option map_argument() {
    return {.name = "MAP", .help = translatable("A map file, or - for standard input"), .required = true};
}

inline Option maps_argument() {
    return {.name = "MAP",
            .help = translatable("One map file or several, or - for standard input"),
            .required = true,
            .list = true};
}

inline Option csv_option() { return {.name = "--csv", .help = translatable("Give the table as CSV")}; }

/// all_commands gives it to every command that takes --csv.
inline Option excel_option() {
    return {.name = "--excel", .help = translatable("Give CSV that Excel opens right, accents and all")};
}

inline Option run_argument(const char* name = "RUN") {
    return {.name = name, .help = translatable("A run's id, or last"), .required = true};
}

}  // namespace warcast::app
