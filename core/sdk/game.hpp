// Games in C++. A game is a struct with a `name`, a `summary` and `commands()`: see docs/plugins.md.
#pragma once

#include <concepts>
#include <deque>
#include <vector>

#include "session.hpp"

namespace warcast::sdk {

/// As warcast_option in game.h.
struct Option {
    const char* name = nullptr;
    const char* value = nullptr;
    const char* help = "";
    bool required = false;
    bool list = false;
    const char* alias = nullptr;
    const char* environment = nullptr;
    const char* group = nullptr;
};

/// As warcast_command in game.h.
struct Command {
    const char* name = nullptr;
    const char* summary = "";
    const char* example = "";
    std::vector<Option> options;
    bool recorded = false;
    void (*run)(const Session&) = nullptr;
    bool never_rolls = false;
};

template <class G>
concept Game = requires {
    { G::commands() } -> std::same_as<std::vector<Command>>;
};

// Internal: all that this namespace holds.
namespace detail {

/// Presents a game as the C ABI wants it, and owns the tables that this takes.
class GameTable {
public:
    GameTable(const char* name, const char* summary, std::vector<Command> commands)
        : commands_(std::move(commands)) {
        for (const Command& command : commands_) {
            const std::uint32_t flags =
                (command.recorded ? std::uint32_t{WARCAST_COMMAND_RECORDED} : 0) |
                (command.never_rolls ? std::uint32_t{WARCAST_COMMAND_NEVER_ROLLS} : 0);
            c_commands_.push_back({sizeof(warcast_command), command.name, command.summary, command.example,
                                   list(command.options), flags, &command, run});
            command_list_.push_back(&c_commands_.back());
        }
        command_list_.push_back(nullptr);
        game_ = {sizeof(warcast_game), name, summary, command_list_.data()};
    }
    GameTable(const GameTable&) = delete;
    GameTable& operator=(const GameTable&) = delete;

    [[nodiscard]] const warcast_game* game() const { return &game_; }

private:
    const warcast_option* const* list(const std::vector<Option>& options) {
        auto& pointers = option_lists_.emplace_back();
        for (const Option& option : options) {
            const std::uint32_t flags = (option.required ? std::uint32_t{WARCAST_OPTION_REQUIRED} : 0) |
                                        (option.list ? std::uint32_t{WARCAST_OPTION_LIST} : 0);
            c_options_.push_back({sizeof(warcast_option), option.name, option.value, option.help, flags,
                                  option.alias, option.environment, option.group});
            pointers.push_back(&c_options_.back());
        }
        pointers.push_back(nullptr);
        return pointers.data();
    }

    static warcast_status run_or_refuse(const Command& command, const warcast_argument* const* arguments,
                                        const warcast_host* host) {
        const Session session(arguments, host);
        try {
            command.run(session);
            return WARCAST_OK;
        } catch (const Refusal& refusal) {
            host->fail(host, session.words(refusal.message()).c_str());
            return WARCAST_REFUSED;
        }
    }

    static warcast_status run(const warcast_command* command, const warcast_argument* const* arguments,
                              const warcast_host* host) noexcept {
        try {
            return run_or_refuse(*static_cast<const Command*>(command->context), arguments, host);
        } catch (const Interrupted&) {
            return WARCAST_INTERRUPTED;
        } catch (const std::exception& error) {
            host->fail(host, error.what());
        } catch (...) {
            host->fail(host, "it threw something that is no std::exception");
        }
        return WARCAST_FAILED;
    }

    std::vector<Command> commands_;
    std::deque<warcast_option> c_options_;
    std::deque<std::vector<const warcast_option*>> option_lists_;
    std::deque<warcast_command> c_commands_;
    std::vector<const warcast_command*> command_list_;
    warcast_game game_{};
};

}  // namespace detail
}  // namespace warcast::sdk
