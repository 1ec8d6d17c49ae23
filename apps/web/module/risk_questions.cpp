#include "web/module/risk_questions.hpp"

#include <algorithm>

namespace warcast::web {
namespace {

const std::vector<Option>& options_of(const Game& game, std::string_view command) {
    return std::ranges::find(game.commands(), command, &GameCommand::name)->options;
}

}  // namespace

Json risk_rules(app::Context& context) {
    const Game* game = context.plain_roster().find_game("risk");
    const auto translated = [&](const std::string& text) {
        return text.empty() ? text : context.out().language()(sdk::looked_up(text, game->name()));
    };
    const std::vector<Option>& of_battle = options_of(*game, "battle");
    Json flags = Json::array();
    for (const Option& option : options_of(*game, "odds")) {
        // The screen has controls of its own for these three.
        if (!option.positional() && option.name != "--rules" && option.name != "--leave" &&
            option.name != "--until") {
            flags.push_back({{"name", option.name},
                             {"value", option.value},
                             {"help", translated(option.help)},
                             {"group", translated(option.group)},
                             {"inBattle", std::ranges::count(of_battle, option.name, &Option::name) > 0}});
        }
    }
    return flags;
}

Json last_risk_seed(app::Context& context) {
    const auto last = context.log().history({.command = "risk battle", .limit = 1});
    if (last.empty()) {
        return nullptr;
    }
    return std::to_string(std::get<db::GameInput>(context.log().run(last.front().id).input).seed);
}

}  // namespace warcast::web
