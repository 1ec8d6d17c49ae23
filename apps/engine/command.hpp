#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <warcast/base/message.hpp>
#include <warcast/plugin/game.hpp>

namespace warcast::app {

class Context;

enum class Exit : std::uint8_t { answered = 0, fault = 1, bad_input = 2, interrupted = 130 };

/// A command of warcast's own or of a game. One that has `commands` only groups them.
struct Command {
    std::string name;
    std::string summary;
    std::string example;  ///< whole command lines, one a line
    std::vector<Option> options;
    std::function<Exit(Context&)> run;
    std::vector<Command> commands;
    bool records = false;  ///< whether it records a run, unless the user says --no-record
    /// The flags whose value may be left out, each with the values that it takes. The first is the default.
    std::map<std::string, std::vector<std::string>> optional_values;
    std::vector<Option> hidden_options;  ///< for warcast's own child processes; no help shows them
    std::string heading = translatable("Commands:");  ///< under which its group's help lists it
    std::string alias;                                ///< another spelling, which help leaves out
    bool listens = false;                             ///< whether its --listen is warcast's own

    [[nodiscard]] const Command* find_command(std::string_view word) const {
        const auto found = std::ranges::find_if(commands, [word](const Command& inner) {
            return inner.name == word || (!word.empty() && inner.alias == word);
        });
        return found == commands.end() ? nullptr : &*found;
    }
};

inline bool declares(const Command& command, std::string_view name) {
    return std::ranges::any_of(command.options, [name](const Option& option) {
        return option.name == name || option.alias == name;
    });
}

}  // namespace warcast::app
