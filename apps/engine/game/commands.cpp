#include "engine/game/commands.hpp"

#include <set>

#include <warcast/base/error.hpp>
#include <warcast/base/text.hpp>

#include "engine/chance_options.hpp"
#include "engine/game/play.hpp"
#include "engine/listening.hpp"
#include "engine/parser.hpp"

namespace warcast::app {
namespace {

bool is_bare_name(std::string_view name) {
    return name.find_first_not_of("-!") == 0 && name.find_first_of("=:{ \n") == std::string_view::npos;
}

/// As in FILE, -o and --output.
bool is_option_name(std::string_view name) {
    if (name.starts_with("--")) {
        return is_bare_name(name.substr(2));
    }
    return name.starts_with('-') ? name.size() == 2 && is_bare_name(name.substr(1)) : !name.empty();
}

void claim_names(const Option& option, std::set<std::string>& taken) {
    const bool aliased = !option.alias.empty();
    const std::string names = aliased ? option.name + "," + option.alias : option.name;
    if (!is_option_name(option.name) || (aliased && !is_option_name(option.alias))) {
        throw InputError(msg("{} is no name for an option", quote(names)));
    }
    if (!taken.insert(option.name).second ||
        (aliased && option.alias != option.name && !taken.insert(option.alias).second)) {
        throw InputError(msg("the option {} is declared twice", quote(names)));
    }
}

/// Throws InputError if a name among the command's options and commands, or theirs, is malformed or taken.
void check_names(const Command& command) {
    std::set<std::string> options;
    for (const Option& option : command.options) {
        claim_names(option, options);
    }
    for (const Option& option : global_options()) {
        if (option.name != "--lang") {  // release 1 left that name to games
            claim_names(option, options);
        }
    }
    std::set<std::string> commands;
    for (const Command& inner : command.commands) {
        if (!is_bare_name(inner.name) || !commands.insert(inner.name).second) {
            throw InputError(msg("the command name {} is malformed or taken", quote(inner.name)));
        }
        check_names(inner);
    }
}

}  // namespace

Command game_command(const Game& game, const Command& program) {
    if (program.find_command(game.name()) != nullptr) {
        throw InputError(msg("warcast has a command of that name"));
    }
    Command group{
        .name = game.name(), .summary = game.summary(), .heading = translatable("Commands for players:")};
    for (const GameCommand& command : game.commands()) {
        std::vector<Option> options = command.options;
        if (takes_seed(command)) {
            options.push_back(seed_option());
        }
        group.commands.push_back(
            {.name = command.name,
             .summary = command.summary,
             .example = command.example,
             .options = std::move(options),
             .run = [&game, &command](Context& context) { return play_command(context, game, command); },
             .records = command.recorded});
        if (may_roll(command)) {
            offer_listeners(group.commands.back());
        }
    }
    check_names(group);
    return group;
}

Command commands_with_games(Context& context) {
    Command program = context.engine.program();
    for (const Game* game : context.plain_roster().games()) {
        try {
            program.commands.push_back(game_command(*game, program));
        } catch (const std::exception& error) {
            context.voice.warn(msg("{}: skipped the game {}: {}", printable(game->library().path().string()),
                                   printable(game->name()), message_of(error)));
        }
    }
    return program;
}

}  // namespace warcast::app
