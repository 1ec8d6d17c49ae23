// A game's tables, copied out of its plugin and checked. See sdk/game.h for what each member means.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include <warcast/plugin/library.hpp>

namespace warcast {

struct Option {
    std::string name;
    std::string value;
    std::string help;
    bool required = false;
    bool list = false;
    std::string alias;
    std::string environment;
    std::string group{};

    [[nodiscard]] bool positional() const { return !name.starts_with('-'); }
};

/// One value that the user gave for an option.
struct Argument {
    std::string name;
    std::string value;
};

struct GameCommand {
    std::string name;
    std::string summary;
    std::string example;
    std::vector<Option> options;
    bool recorded = false;
    const warcast_command* table = nullptr;
};

class Game {
public:
    /// Throws PluginError if the tables are incomplete.
    Game(std::shared_ptr<const Library> library, const warcast_game& table);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::string& summary() const { return summary_; }
    [[nodiscard]] const std::vector<GameCommand>& commands() const { return commands_; }
    [[nodiscard]] const GameCommand* find_command(std::string_view name) const;
    [[nodiscard]] const Library& library() const { return *library_; }

private:
    std::shared_ptr<const Library> library_;
    std::string name_;
    std::string summary_;
    std::vector<GameCommand> commands_;
};

}  // namespace warcast
