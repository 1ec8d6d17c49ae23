// `rules`: the named sets of rules.
#include <fmt/core.h>

#include "commands/commands.hpp"
#include "commands/common/setup.hpp"

namespace risk {
namespace {

void run_rules(const Session& session) {
    Json listed = Json::array();
    std::string text;
    for (const Preset& preset : presets) {
        const Setup setup{.preset = preset.name, .rules = preset.rules, .tactics = preset.tactics};
        listed.push_back(
            Json::object({{"name", preset.name}, {"suffix", preset.is_suffix()}, {"rules", setup.json()}}));
        text += fmt::format("{:<15}{}\n", preset.name, session.words(setup.details()));
    }
    session.answer(Json::object({{"presets", listed}}).dump());
    session.print(text);
}

}  // namespace

warcast::sdk::Command rules_command() {
    return {.name = "rules",
            .summary = translatable("Which sets of rules can --rules name?"),
            .example = "warcast risk rules",
            .options = {},
            .run = run_rules};
}

}  // namespace risk
