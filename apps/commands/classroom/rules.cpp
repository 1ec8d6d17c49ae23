#include <algorithm>

#include <warcast/base/json.hpp>
#include <warcast/classroom/readings.hpp>

#include "commands/commands.hpp"
#include "commands/common/rule_options.hpp"
#include "engine/context.hpp"
#include "render/lines.hpp"

namespace warcast::app {
namespace {

void print_listed_rule(Sink& out, const RuleSetting& rule) {
    const Setting& setting = rule.setting;
    out.line();
    out.line(joined(rule.flags(setting.typed()), " "), Style::strong);
    if (!setting.help.empty()) {
        print_hanging(out, "  ", looked_up(setting.help));
    } else if (setting.choices.empty()) {
        print_hanging(out, "  ", msg("A whole number"));
    }
    std::size_t width = 0;
    for (const Setting::Choice& choice : setting.choices) {
        width = std::max(width, display_width(choice.name));
    }
    for (const auto& [name, help] : setting.choices) {
        const std::string padding(help.empty() ? 0 : width + 2 - display_width(name), ' ');
        print_hanging(out,
                      std::string(name == setting.typed() ? "  * " : "    ").append(name).append(padding),
                      looked_up(help));
    }
}

void print_rule_list(Sink& out, const std::vector<RuleSetting>& rules) {
    print_hanging(out, "",
                  msg("The rules can be read in more than one way. A * marks each reading in force; "
                      "to take another, give its flag with that value."));
    for (const RuleSetting& rule : rules) {
        print_listed_rule(out, rule);
    }
    out.line();
    print_hanging(out, "", msg("`warcast explain MAP` shows which of them matter on a map."), Style::faint);
}

Json rule_list_json(const std::vector<RuleSetting>& rules) {
    return json_array(rules, [](const RuleSetting& rule) {
        const Setting& setting = rule.setting;
        return Json{{"name", setting.name},
                    {"flag", rule.flag},
                    {"race", rule.race.empty() ? Json() : Json(rule.race)},
                    {"help", setting.help},
                    {"value", setting.choices.empty() ? Json(setting.value) : Json(setting.typed())},
                    {"choices", json_array(setting.choices, [](const Setting::Choice& choice) {
                         return Json{{"name", choice.name}, {"help", choice.help}};
                     })}};
    });
}

Exit show_rules(Context& context) {
    const auto rules = classroom::all_settings(context.roster(), rules_of(context.arguments));
    if (context.json()) {
        context.out().write_line(dump(rule_list_json(rules)));
    } else {
        print_rule_list(context.out(), rules);
    }
    return Exit::answered;
}

}  // namespace

Command rules_command() {
    return {.name = "rules",
            .summary = translatable("List the ways to read the rules, and the races' settings"),
            .example = "warcast rules",
            .options = with_rule_options({}),
            .run = show_rules};
}

}  // namespace warcast::app
