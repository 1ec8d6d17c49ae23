#include "commands/classroom/rules_view.hpp"

#include <algorithm>

#include "render/lines.hpp"

namespace warcast::app {
namespace {

/// "--rule ties=ids" or "--roads two-way"
std::string flag_in_force(const service::ListedRule& rule) {
    const bool named = rule.flag == "--rule" || rule.flag == "--set";
    return rule.flag + " " + (named ? rule.setting.name + "=" : "") + rule.setting.typed();
}

void print_listed_rule(Sink& out, const service::ListedRule& rule) {
    const Setting& setting = rule.setting;
    out.line();
    out.line(flag_in_force(rule), Style::strong);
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

}  // namespace

void print_rule_list(Sink& out, const std::vector<service::ListedRule>& rules) {
    print_hanging(out, "",
                  msg("The rules can be read in more than one way. A * marks each reading in force; "
                      "to take another, give its flag with that value."));
    for (const service::ListedRule& rule : rules) {
        print_listed_rule(out, rule);
    }
    out.line();
    print_hanging(out, "", msg("`warcast explain MAP` shows which of them matter on a map."), Style::faint);
}

Json rule_list_json(const std::vector<service::ListedRule>& rules) {
    return json_array(rules, [](const service::ListedRule& rule) {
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

}  // namespace warcast::app
