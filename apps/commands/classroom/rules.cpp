#include "commands/classroom/rules_view.hpp"
#include "commands/commands.hpp"
#include "commands/common/rule_options.hpp"
#include "engine/context.hpp"

namespace warcast::app {
namespace {

Exit show_rules(Context& context) {
    const auto rules = service::list_rules(context.roster(), rules_of(context.arguments));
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
