#include <algorithm>
#include <new>

#include <fmt/format.h>

#include <warcast/base/log.hpp>
#include <warcast/base/text.hpp>
#include <warcast/base/version.hpp>

#include "engine/context.hpp"
#include "engine/help.hpp"
#include "engine/languages.hpp"
#include "engine/parser.hpp"
#include "cli/signals.hpp"
#include "cli/terminal.hpp"
#include "commands/commands.hpp"

namespace warcast::cli {

Command own_commands() {
    Command program{
        .name = "warcast",
        .summary = translatable("Predicts fantasy campaigns and dice battles, and records every event."),
        .example =
            "warcast predict reconquest.txt\nwarcast battle 100 Wrives 90 Radaiteran\nwarcast replay last",
        .options = {{.name = "--version", .help = translatable("Show the version")}},
        .commands = {
            outliving_its_reader(predict_command()),
            outliving_its_reader(plan_command()),
            outliving_its_reader(battle_command()),
            matchups_command(),
            balance_command(),
            check_command(),
            draw_command(),
            rules_command(),
            explain_command(),
            generate_command(),
            grade_command(),
            history_command(),
            replay_command(),
            stats_command(),
            compare_command(),
            verify_command(),
            export_command(),
            report_command(),
            forget_command(),
            plugins_command(),
        }};
    for (Command& command : program.commands) {
        const auto csv = std::ranges::find(command.options, "--csv", &Option::name);
        if (csv != command.options.end()) {
            command.options.insert(csv + 1, excel_option());
        }
    }
    return program;
}

namespace {

bool has_command(const Command& program, const std::string& name) {
    return std::ranges::find(program.commands, name, &Command::name) != program.commands.end();
}

void add_games(Command& program, const Roster& roster) {
    for (const Game* game : roster.games()) {
        try {
            program.commands.push_back(game_command(*game, program));
        } catch (const std::exception& error) {
            log::warn(msg("{}: skipped the game {}: {}", printable(game->library().path().string()),
                          printable(game->name()), message_of(error)));
        }
    }
}

Exit run(std::vector<std::string> words) {
    if (!words.empty() && words.front() == "help") {
        words.front() = "--help";
    }
    Glance glance = glance_at(words);
    if (glance.first_word == "--version") {
        standard_output().write_line(fmt::format("warcast {}", version()));
        return Exit::answered;
    }
    const Verbosity unless_quiet = glance.globals.has("-v") ? Verbosity::verbose : Verbosity::normal;
    start_logging(glance.globals.has("-q") ? Verbosity::quiet : unless_quiet);
    speak_readers_language(glance.globals);

    Context context(std::move(glance.globals), standard_output());
    Command program = own_commands();
    if (!has_command(program, glance.first_word)) {
        add_games(program, context.plain_roster());
    }
    Request request = parse(program, words);
    if (request.wants_help) {
        context.out().write(help_of(*request.command, request.path, context.out().language()));
        return Exit::answered;
    }
    context.arguments = std::move(request.arguments);
    context.out().for_excel = context.arguments.has("--excel");
    const Exit exit = request.command->run(context);
    for (const Message& error : context.late_errors) {
        report_error(error);
    }
    return context.late_errors.empty() || exit == Exit::interrupted ? exit : Exit::fault;
}

Exit run_and_report(const std::vector<std::string>& words) {
    try {
        const Exit exit = run(words);
        standard_output().flush();
        return exit;
    } catch (const Interrupted&) {
        return Exit::interrupted;
    } catch (const MapError& error) {
        complain(error.message());
        return Exit::bad_input;
    } catch (const InputError& error) {
        report_error(error.message());
        return Exit::bad_input;
    } catch (const std::bad_alloc&) {
        report_error(msg("out of memory"));
    } catch (const std::exception& error) {
        if (!GentleInterrupt::requested()) {  // a signal makes a blocked write fail
            report_error(message_of(error));
        }
    }
    return Exit::fault;
}

}  // namespace
}  // namespace warcast::cli

int main(int count, char** words) {
    warcast::cli::handle_signals();
    const warcast::cli::Exit exit = warcast::cli::run_and_report({words + 1, words + count});
    warcast::cli::die_if_interrupted();
    return static_cast<int>(exit);
}
