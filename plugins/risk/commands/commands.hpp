// The game, as the host sees it.
#pragma once

#include <vector>

#include <warcast/sdk/game.hpp>

namespace risk {

warcast::sdk::Command battle_command();
warcast::sdk::Command odds_command();
warcast::sdk::Command need_command();
warcast::sdk::Command hold_command();
warcast::sdk::Command fortify_command();
warcast::sdk::Command table_command();
warcast::sdk::Command rules_command();

struct Game {
    static constexpr const char* name = "risk";
    static constexpr const char* summary =
        warcast::sdk::translatable("Roll Risk battles, and compute their exact odds");

    static std::vector<warcast::sdk::Command> commands() {
        std::vector all{odds_command(),  need_command(),   hold_command(), fortify_command(),
                        table_command(), battle_command(), rules_command()};
        for (warcast::sdk::Command& command : all) {
            command.never_rolls = !command.recorded;
        }
        return all;
    }
};

}  // namespace risk
