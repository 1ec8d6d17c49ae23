#include "engine/game_work.hpp"

namespace warcast::service {

GameReport play_game(const GameRequest& request, std::unique_ptr<Player> player, Environment environment) {
    const auto& [game, command, arguments, seed] = request;
    if (!command.recorded) {
        environment.log = {};
    }
    Recording recording(environment);
    PlayResult result = play(game, command, arguments, seed, *player, recording.bus());
    player.reset();
    if (!command.recorded) {
        return {.answer = std::move(result.answer), .rolled = result.rolled};
    }
    db::GameInput input{.game = game.name(), .command = command.name, .seed = seed};
    input.arguments = arguments;
    input.typed = std::move(result.typed);
    return {std::move(result.answer), seed,
            recording.commit({.command = game.name() + " " + command.name,
                              .input = std::move(input),
                              .plugins = {db::stamp(game)},
                              .summary = std::move(result.summary)}),
            result.rolled};
}

}  // namespace warcast::service
