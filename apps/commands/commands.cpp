#include "commands/commands.hpp"

namespace warcast::app {

Command all_commands() {
    Command program{
        .name = "warcast",
        .summary = translatable("Predicts fantasy campaigns and dice battles, and records every event."),
        .example =
            "warcast predict reconquest.txt\nwarcast battle 100 Wrives 90 Radaiteran\nwarcast replay last",
        .options = {{.name = "--version", .help = translatable("Show the version")}},
        .commands = {
            predict_command(), plan_command(),    battle_command(), matchups_command(), balance_command(),
            check_command(),   draw_command(),    rules_command(),  explain_command(),  generate_command(),
            grade_command(),   history_command(), replay_command(), stats_command(),    compare_command(),
            verify_command(),  export_command(),  report_command(), forget_command(),   plugins_command(),
        }};
    for (Command& command : program.commands) {
        const auto csv = std::ranges::find(command.options, "--csv", &Option::name);
        if (csv != command.options.end()) {
            command.options.insert(csv + 1, excel_option());
        }
    }
    return program;
}

}  // namespace warcast::app
