#include <algorithm>
#include <iomanip>
#include <sstream>

#include <warcast/base/file.hpp>
#include <warcast/base/text.hpp>
#include <warcast/events/json.hpp>
#include <warcast/game/play.hpp>

#include "commands/plugins/checks.hpp"
#include "engine/game/commands.hpp"
#include "engine/parser.hpp"

namespace warcast::app {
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

/// Plays the command with no input, and returns all that the log would keep of the run. Throws PluginError.
std::string played(const Game& game, const GameCommand& command, const Arguments& given, bool wants_json) {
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
        game.library().blame(msg("{} says that it was interrupted, and it was not", command.name));
    }
}

/// The arguments of each example that the command's own options allow.
std::vector<Arguments> read_examples(const Game& game, const GameCommand& command, const Command& commands,
                                     const Settings& settings, ChildReport& report) {
    const auto warn = [&](const Message& detail) {
        report.add({Grade::warning, game.name(), msg("help"), detail});
    };
    if (command.summary.empty() || command.example.empty()) {
        warn(msg("{} lacks a summary or an example", command.name));
    }
    std::vector<Arguments> examples;
    std::istringstream lines(command.example);
    for (std::string line; std::getline(lines, line);) {
        try {
            const Request request = parse(commands, words_of_example(line, game), settings);
            if (!request.wants_help && request.command->name == command.name) {
                examples.push_back(request.arguments);
            }
        } catch (const InputError& error) {
            const std::string message = report.language()(error.message());
            warn(msg("the example {} is refused: {}", quote(line), message.substr(0, message.find('\n'))));
        }
    }
    return examples;
}

Finding judge_replays(const Game& game, const GameCommand& command, const std::vector<Arguments>& examples,
                      ChildReport& report) {
    const std::string title = game.name() + " " + command.name;
    report.begin_step(title);
    std::string runs = title;
    try {
        for (const Arguments& example : examples) {
            const std::string run = played(game, command, example, true);
            if (run != played(game, command, example, false)) {
                return {Grade::fault, game.name(), msg("determinism"),
                        msg("{} plays differently with one seed: it may depend on its arguments, roll and "
                            "ask alone",
                            command.name)};
            }
            runs += run;
        }
    } catch (const PluginError& error) {
        return {Grade::fault, game.name(), msg("values"), error.cause_words()};
    }
    return {Grade::ok, game.name(), msg("determinism"),
            msg("{} plays its examples alike with one seed", command.name), content_hash(runs)};
}

}  // namespace

void check_game(const Game& game, const Context& context, ChildReport& report) {
    Command commands;
    try {
        commands = game_command(game, context.engine.program());
    } catch (const std::exception& error) {
        report.add({Grade::fault, game.name(), msg("tables"), message_of(error)});
        return;
    }
    report.add(
        {Grade::ok, game.name(), msg("tables"), plural("{} command", "{} commands", game.commands().size())});
    for (const GameCommand& command : game.commands()) {
        const auto examples = read_examples(game, command, commands, context.settings, report);
        if (command.recorded && !examples.empty()) {
            report.add(judge_replays(game, command, examples, report));
        }
    }
}

}  // namespace warcast::app
