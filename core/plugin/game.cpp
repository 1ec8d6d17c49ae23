#include <algorithm>

#include <warcast/plugin/abi.hpp>
#include <warcast/plugin/game.hpp>

namespace warcast {
namespace {

Option copy_option(const Library& library, const warcast_option& table) {
    Option option{.name = text_or_empty(table.name),
                  .value = text_or_empty(table.value),
                  .help = text_or_empty(table.help),
                  .required = (table.flags & WARCAST_OPTION_REQUIRED) != 0,
                  .list = (table.flags & WARCAST_OPTION_LIST) != 0,
                  .alias = text_or_empty(table.alias),
                  .environment = text_or_empty(table.environment)};
    if (table.size >= WARCAST_SIZE_THROUGH(warcast_option, group)) {
        option.group = text_or_empty(table.group);
    }
    library.require_name(option.name.c_str() + (option.name.starts_with("--") ? 2 : 0),
                         translatable("command's option"));
    return option;
}

GameCommand copy_command(const Library& library, const warcast_command& table) {
    GameCommand command{.name = library.require_name(table.name, translatable("command")),
                        .summary = text_or_empty(table.summary),
                        .example = text_or_empty(table.example),
                        .recorded = (table.flags & WARCAST_COMMAND_RECORDED) != 0,
                        .table = &table};
    if (table.run == nullptr) {
        library.blame(msg("the command {} has no function to run", command.name));
    }
    for (const auto* option :
         library.entries(table.options, WARCAST_SIZE_THROUGH(warcast_option, environment))) {
        command.options.push_back(copy_option(library, *option));
    }
    return command;
}

}  // namespace

Game::Game(std::shared_ptr<const Library> library, const warcast_game& table)
    : library_(std::move(library)),
      name_(library_->require_name(table.name, translatable("game"))),
      summary_(text_or_empty(table.summary)) {
    for (const auto* command :
         library_->entries(table.commands, WARCAST_SIZE_THROUGH(warcast_command, run))) {
        GameCommand copy = copy_command(*library_, *command);
        if (find_command(copy.name) != nullptr) {
            library_->blame(msg("the game {} has two commands named {}", name_, copy.name));
        }
        commands_.push_back(std::move(copy));
    }
    if (commands_.empty()) {
        library_->blame(msg("the game {} has no commands", name_));
    }
}

const GameCommand* Game::find_command(std::string_view name) const {
    const auto found = std::ranges::find(commands_, name, &GameCommand::name);
    return found == commands_.end() ? nullptr : &*found;
}

}  // namespace warcast
