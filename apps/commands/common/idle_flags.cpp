#include "commands/common/idle_flags.hpp"

#include <warcast/battle/skirmish_words.hpp>
#include <warcast/campaign/route.hpp>
#include <warcast/campaign/rule_table.hpp>

#include "commands/common/rule_options.hpp"

namespace warcast::app {
namespace {

/// A flag that chooses a rule, and what the rules would be without it.
struct GivenRule {
    Argument flag;
    Rules without;
};

std::vector<GivenRule> given_rules(const Arguments& arguments) {
    std::vector<GivenRule> given;
    for (const Option& option : with_rule_options({})) {
        for (const std::string& value : arguments.values(option.name)) {
            const Argument flag{option.name, value};
            given.push_back({flag, rules_of(arguments.without(flag))});
        }
    }
    return given;
}

}  // namespace

void notice_rules_of_a_march(const Context& context) {
    const Arguments& arguments = context.arguments;
    for (const std::string& assignment : arguments.values("--rule")) {
        if (std::ranges::none_of(battle_rule_table(), [&assignment](const Rule<BattleRules>& rule) {
                return assignment.starts_with(rule.setting.name + "=");
            })) {
            notice_no_effect(context, {"--rule", assignment}, msg("it matters only on a march"));
        }
    }
}

void notice_moot_rules(const Context& context) {
    const Arguments& arguments = context.arguments;
    const Rules rules = rules_of(arguments);
    for (const auto& [flag, without] : given_rules(arguments)) {
        if (const auto reason = why_moot(without, rules)) {
            notice_no_effect(context, flag, *reason);
        } else if (flag.name == "--recruit" && without.recruit == rules.recruit) {
            notice_no_effect(context, flag, msg("it yields to --rule recruits"));
        } else if (arguments.has("--via") &&
                   (without.fastest != rules.fastest || without.ties != rules.ties)) {
            notice_no_effect(context, flag, msg("--via chooses the route"));
        }
    }
}

void notice_rules_not_drawn(const Context& context, const Map& map) {
    const Arguments& arguments = context.arguments;
    const Rules rules = rules_of(arguments);
    for (const auto& [flag, without] : given_rules(arguments)) {
        const bool is_drawn =
            flag.name == "--route" || flag.name == "--roads" || without.km_per_day != rules.km_per_day;
        if (!is_drawn &&
            (!arguments.has("--route") || choose_route(map, without) == choose_route(map, rules))) {
            notice_no_effect(context, flag, msg("the drawing is the same without it"));
        }
    }
    notice_idle_flag(context, "--set");
}

void notice_idle_settings(Context& context, const std::vector<std::string>& fighting) {
    const Roster& roster = context.roster();
    for (const std::string& assignment : roster.overrides()) {
        const Race* race = roster.find_race(race_set_by(assignment));
        const auto is_that_race = [&](const std::string& name) { return roster.find_race(name) == race; };
        const std::string_view name = std::string_view(assignment).substr(0, assignment.find('='));
        if (!fighting.empty() && std::ranges::none_of(fighting, is_that_race)) {
            notice_no_effect(context, {"--set", assignment}, msg("that race does not fight here"));
        } else if (!context.arguments.has("--distance") &&
                   (name.ends_with(".range") || name.ends_with(".min_range") ||
                    name.ends_with(".max_range"))) {
            notice_no_effect(context, {"--set", assignment}, msg("it matters only with --distance"));
        }
    }
}

}  // namespace warcast::app
