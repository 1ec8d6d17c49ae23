#include "commands/common/idle_flags.hpp"

#include <warcast/battle/skirmish_words.hpp>
#include <warcast/campaign/route.hpp>
#include <warcast/campaign/rule_table.hpp>

#include "commands/common/rule_options.hpp"
#include "render/shell.hpp"

namespace warcast::app {
namespace {

std::string as_typed(const Argument& flag) {
    return printable(flag.value.empty() ? flag.name : shell_words({flag.name, flag.value}));
}

void notice_idle(const Context& context, const Argument& flag) {
    context.voice.note(msg("{} has no effect on this command", as_typed(flag)));
}

void notice_idle(const Context& context, const Argument& flag, const Message& reason) {
    context.voice.note(msg("{} has no effect: {}", as_typed(flag), reason));
}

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

void notice_unread_flags(const Context& context) {
    const Arguments& arguments = context.arguments;
    for (const Argument& flag : arguments.unread()) {
        if (flag.name != "--no-record") {  // a command that has no use for it records nothing, as it asks
            notice_idle(context, flag);
        }
    }
}

void notice_idle_flag(const Context& context, std::string_view name) {
    const Arguments& arguments = context.arguments;
    for (const std::string& value : arguments.values(name)) {
        notice_idle(context, {std::string(name), value});
    }
}

void notice_rules_of_a_march(const Context& context) {
    const Arguments& arguments = context.arguments;
    for (const std::string& assignment : arguments.values("--rule")) {
        if (std::ranges::none_of(battle_rule_table(), [&assignment](const Rule<BattleRules>& rule) {
                return assignment.starts_with(rule.setting.name + "=");
            })) {
            notice_idle(context, {"--rule", assignment}, msg("it matters only on a march"));
        }
    }
}

void notice_moot_rules(const Context& context) {
    const Arguments& arguments = context.arguments;
    const Rules rules = rules_of(arguments);
    for (const auto& [flag, without] : given_rules(arguments)) {
        if (const auto reason = why_moot(without, rules)) {
            notice_idle(context, flag, *reason);
        } else if (flag.name == "--recruit" && without.recruit == rules.recruit) {
            notice_idle(context, flag, msg("it yields to --rule recruits"));
        } else if (arguments.has("--via") &&
                   (without.fastest != rules.fastest || without.ties != rules.ties)) {
            notice_idle(context, flag, msg("--via chooses the route"));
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
            notice_idle(context, flag, msg("the drawing is the same without it"));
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
            notice_idle(context, {"--set", assignment}, msg("that race does not fight here"));
        } else if (!context.arguments.has("--distance") &&
                   (name.ends_with(".range") || name.ends_with(".min_range") ||
                    name.ends_with(".max_range"))) {
            notice_idle(context, {"--set", assignment}, msg("it matters only with --distance"));
        }
    }
}

}  // namespace warcast::app
