#include "commands/commands.hpp"
#include "commands/common/idle_flags.hpp"
#include "commands/common/rule_options.hpp"
#include "commands/races/balance_view.hpp"
#include "engine/context.hpp"

namespace warcast::app {
namespace {

Exit balance(Context& context) {
    const Arguments& arguments = context.arguments;
    service::BalanceRequest request{
        .subject = *arguments.value("RACE.NAME"),
        .against = arguments.list("--against").value_or(std::vector<std::string>()),
        .from = arguments.integer("--from", -limits::fact, limits::fact),
        .to = arguments.integer("--to", -limits::fact, limits::fact),
        .distance = distance_of(arguments),
        .rules = battle_rules_of(context)};
    request.count = arguments.integer("--count", 1, limits::warriors).value_or(request.count);
    const service::Balance result = service::balance(request, context.environment());
    context.late_errors = result.faults;
    std::vector<std::string> fighting = request.against;
    if (!fighting.empty()) {
        fighting.push_back(race_set_by(request.subject));
    }
    notice_idle_settings(context, fighting);
    context.json() ? context.out().write_line(dump(balance_json(result)))
                   : print_balance(context.out(), result);
    return Exit::answered;
}

}  // namespace

Command balance_command() {
    return {.name = "balance",
            .summary = translatable("Find the value that makes a race a fair match"),
            .example =
                "warcast balance Wrives.damage\n"
                "warcast balance Wrives.health --against Reralopes --from 50 --to 150",
            .options = {{.name = "RACE.NAME",
                         .help = translatable("Health, damage, range or a numeric setting"),
                         .required = true},
                        {.name = "--against",
                         .value = "A,B",
                         .help = translatable("The opponents; every other race by default")},
                        {.name = "--from",
                         .value = "N",
                         .help = translatable("The least value; a third of the present one by default")},
                        {.name = "--to",
                         .value = "N",
                         .help = translatable("The greatest; three times the present one by default")},
                        {.name = "--count",
                         .value = "N",
                         .help = translatable("Warriors a side; 100 by default")},
                        distance_option(),
                        rule_option()},
            .run = balance};
}

}  // namespace warcast::app
