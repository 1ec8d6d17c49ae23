#pragma once

#include <memory>

#include <warcast/game/play.hpp>

#include "engine/recording.hpp"

namespace warcast::service {

struct GameRequest {
    const Game& game;
    const GameCommand& command;
    std::vector<Argument> arguments;
    std::uint64_t seed = 0;
};

struct GameReport {
    std::string answer;                 ///< a JSON object
    std::optional<std::uint64_t> seed;  ///< only for a command of the kind that is recorded
    Receipt receipt;
    bool rolled = false;
};

/// The player is destroyed when the game ends, before the run is written. Throws as warcast::play does.
GameReport play_game(const GameRequest& request, std::unique_ptr<Player> player, Environment environment);

}  // namespace warcast::service
