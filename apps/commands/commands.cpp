#include "commands/commands.hpp"

namespace warcast::app {

Command all_commands() {
    const char* students = translatable("Commands for students:");
    const char* designers = translatable("Commands for game designers:");
    const char* teachers = translatable("Commands for teachers:");
    const char* runs = translatable("Commands for looking back at recorded runs:");
    const auto under = [](const char* heading, Command command) {
        command.heading = heading;
        return command;
    };
    Command program{
        .name = "warcast",
        .summary = translatable("Predicts fantasy campaigns and dice battles, and records every event."),
        .example =
            "warcast predict reconquest.txt\nwarcast battle 100 Wrives 90 Radaiteran\nwarcast replay last",
        .options = {{.name = "--version", .help = translatable("Show the version")}},
        .commands = {
            under(students, diagnose_command()),  under(students, predict_command()),
            under(students, plan_command()),      under(designers, battle_command()),
            under(designers, matchups_command()), under(designers, balance_command()),
            under(students, trace_command()),     under(students, check_command()),
            under(students, draw_command()),      under(students, rules_command()),
            under(students, explain_command()),   under(teachers, generate_command()),
            under(teachers, grade_command()),     under(runs, history_command()),
            under(runs, replay_command()),        under(runs, stats_command()),
            under(runs, analyse_command()),       under(runs, compare_command()),
            under(runs, verify_command()),        under(runs, export_command()),
            under(runs, report_command()),        under(runs, forget_command()),
            under(designers, plugins_command()),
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
