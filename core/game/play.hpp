// Runs one command of a game, lending it the host's services (see sdk/host.h).
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <warcast/base/message.hpp>
#include <warcast/events/bus.hpp>
#include <warcast/game/summary.hpp>
#include <warcast/plugin/game.hpp>

namespace warcast {

/// The user, as a game meets them. This one sees nothing and answers nothing.
class Player {
public:
    virtual ~Player() = default;

    /// The line typed, or nothing at the end of input.
    virtual std::optional<std::string> ask(const std::string& /*prompt*/) { return std::nullopt; }
    virtual void print(std::string_view /*text*/) {}
    virtual void progress(std::string_view /*task*/, double /*done*/) {}
    [[nodiscard]] virtual bool interrupted() const { return false; }
    virtual void warn(std::string_view /*text*/) {}

    bool wants_json = false;
    bool colour = false;
    int columns = 0;
    sdk::Translate translate;  ///< into the player's language; English if it is empty
};

struct PlayResult {
    std::string answer = "{}";  ///< a JSON object
    Summary summary;
    std::vector<std::string> typed;  ///< the player's answers, in order
    bool rolled = false;
};

/// The arguments, the seed and the typed answers decide the events. Throws InputError if the game refuses,
/// PluginError if it fails or breaks its contract, and Interrupted.
PlayResult play(const Game& game, const GameCommand& command, const std::vector<Argument>& arguments,
                std::uint64_t seed, Player& player, EventBus& bus);

}  // namespace warcast
