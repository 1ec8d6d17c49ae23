#include "kit/game_check.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include <fmt/format.h>

#include <warcast/base/file.hpp>
#include <warcast/base/text.hpp>
#include <warcast/events/json.hpp>
#include <warcast/game/play.hpp>

#include "cli/parser.hpp"
#include "commands/commands.hpp"

namespace warcast::kit {
namespace {

struct EventText : Subscriber {
    void on_event(std::int64_t seq, const Event& event) override { text += to_json(seq, event); }

    std::string text;
};

/// What follows `warcast GAME` in an example, up to where the shell would take over.
std::vector<std::string> words_of_example(const std::string& line, const Game& game) {
    std::vector<std::string> words;
    std::istringstream stream(line);
    for (std::string word; stream >> std::quoted(word) && word.find_first_of("<>|#") != 0;) {
        words.push_back(word);
    }
    const auto name = std::ranges::find(words, game.name());
    return {name == words.end() ? words.begin() : name + 1, words.end()};
}

/// All that the log would keep of a run that nobody types into. Throws PluginError.
std::string played(const Game& game, const GameCommand& command, const cli::Arguments& given,
                   bool wants_json) {
    std::vector<Argument> arguments;
    for (const Option& option : command.options) {
        for (std::string& value : given.values(option.name)) {
            arguments.push_back({option.name, std::move(value)});
        }
    }
    EventText events;
    EventBus bus;
    bus.subscribe(events);
    Player nobody;
    nobody.wants_json = wants_json;
    try {
        const Summary summary = play(game, command, arguments, 1, nobody, bus).summary;
        return events.text + to_json(summary);
    } catch (const InputError& refusal) {  // it may need a file, or a player
        return events.text + refusal.what();
    } catch (const Interrupted&) {
        game.library().blame(command.name + " says that it was interrupted, and it was not");
    }
}

/// The arguments of each example that the command's own options allow.
std::vector<cli::Arguments> read_examples(const Game& game, const GameCommand& command,
                                          const cli::Command& commands, Slate& slate) {
    const auto warn = [&](const std::string& detail) {
        write_finding(slate, {Grade::warning, game.name(), "help", detail});
    };
    if (command.summary.empty() || command.example.empty()) {
        warn(command.name + " lacks a summary or an example");
    }
    std::vector<cli::Arguments> examples;
    std::istringstream lines(command.example);
    for (std::string line; std::getline(lines, line);) {
        try {
            const cli::Request request = cli::parse(commands, words_of_example(line, game));
            if (request.command != nullptr && request.command->name == command.name) {
                examples.push_back(request.arguments);
            }
        } catch (const InputError& error) {
            const std::string_view message = error.what();
            warn(fmt::format("the example {} is refused: {}", quote(line),
                             message.substr(0, message.find('\n'))));
        }
    }
    return examples;
}

Finding judge_replays(const Game& game, const GameCommand& command,
                      const std::vector<cli::Arguments>& examples, Slate& slate) {
    const std::string title = game.name() + " " + command.name;
    slate.doing(title);
    std::string runs = title;
    try {
        for (const cli::Arguments& example : examples) {
            const std::string run = played(game, command, example, true);
            if (run != played(game, command, example, false)) {
                return {Grade::fault, game.name(), "determinism",
                        command.name +
                            " plays differently with one seed: it may depend on its arguments, roll and ask "
                            "alone"};
            }
            runs += run;
        }
    } catch (const PluginError& error) {
        return {Grade::fault, game.name(), "values", error.cause()};
    }
    return {Grade::ok, game.name(), "determinism",
            fmt::format("{} plays its examples alike with one seed", command.name), content_hash(runs)};
}

}  // namespace

void check_game(const Game& game, const cli::Command& program, Slate& slate) {
    cli::Command commands;
    try {
        commands = cli::game_command(game, program);
    } catch (const std::exception& error) {
        write_finding(slate, {Grade::fault, game.name(), "tables", error.what()});
        return;
    }
    write_finding(slate, {Grade::ok, game.name(), "tables", counted(std::ssize(game.commands()), "command")});
    for (const GameCommand& command : game.commands()) {
        const auto examples = read_examples(game, command, commands, slate);
        if (command.recorded && !examples.empty()) {
            write_finding(slate, judge_replays(game, command, examples, slate));
        }
    }
}

}  // namespace warcast::kit
