#include "commands/common/rule_options.hpp"

#include <warcast/base/limits.hpp>

#include "commands/common/idle_flags.hpp"
#include "render/shell.hpp"

namespace warcast::app {

Option distance_option() {
    return {.name = "--distance",
            .value = "M",
            .help = translatable("Fight M metres apart: units out of range hold")};
}

Distance distance_of(const Arguments& arguments) { return arguments.integer("--distance", 0, limits::fact); }

Option rests_option() {
    return {.name = "--rests", .value = "N", .help = translatable("Our army rests N times first")};
}

std::int64_t rests_of(const Arguments& arguments) {
    return arguments.integer("--rests", 0, limits::rests).value_or(0);
}

Option rule_option() {
    return {.name = "--rule",
            .value = "NAME=VALUE",
            .help = translatable("Read a rule another way; `warcast rules` lists them")};
}

std::vector<Option> with_rule_options(std::vector<Option> first) {
    first.insert(
        first.end(),
        {{.name = "--roads", .value = "KIND", .help = translatable("two-way (the default) or one-way")},
         {.name = "--route",
          .value = "KIND",
          .help = translatable("shortest (the default), or fastest, which counts stops")},
         distance_option(),
         {.name = "--recruit",
          .help = translatable("Half of each ally joins, and a struck front unit falls back")},
         {.name = "--km-per-day",
          .value = "N",
          .help = translatable("Road costs are kilometres, marched N a day")},
         rule_option()});
    return first;
}

Rules rules_of(const Arguments& arguments) {
    Rules rules{.one_way = arguments.choice("--roads", {"two-way", "one-way"}) == "one-way",
                .fastest = arguments.choice("--route", {"shortest", "fastest"}) == "fastest",
                .recruit = arguments.has("--recruit"),
                .distance = distance_of(arguments),
                .km_per_day = arguments.integer("--km-per-day", 1, limits::road)};
    for (const std::string& assignment : arguments.values("--rule")) {
        rules.set(assignment);
    }
    return rules;
}

BattleRules battle_rules_of(const Context& context) {
    const Rules rules = rules_of(context.arguments);
    notice_rules_of_a_march(context);
    return rules.battle;
}

std::vector<Option> rule_flag_options() {
    return with_rule_options({{.name = "--set", .value = "RACE.NAME=N"}});
}

std::vector<std::string> rule_flags(const Arguments& arguments) {
    std::vector<std::string> words;
    for (const Option& option : rule_flag_options()) {
        for (const std::string& value : arguments.values(option.name)) {
            words.push_back(option.name);
            if (!option.value.empty()) {
                words.push_back(value);
            }
        }
    }
    return words;
}

std::string rule_flags_as_typed(const Arguments& arguments) {
    std::vector<std::string> words = rule_flags(arguments);
    for (const std::string& plugins : arguments.values("--plugins")) {
        words.insert(words.end(), {"--plugins", plugins});
    }
    return words.empty() ? "" : " " + shell_words(words);
}

}  // namespace warcast::app
