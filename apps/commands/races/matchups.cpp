#include "commands/commands.hpp"
#include "commands/common/idle_flags.hpp"
#include "commands/common/rule_options.hpp"
#include "commands/races/matchups_view.hpp"
#include "engine/context.hpp"

namespace warcast::app {
namespace {

Exit matchups(Context& context) {
    service::MatchupsRequest request;
    request.count = context.arguments.integer("--count", 1, limits::warriors).value_or(request.count);
    request.rests = rests_of(context.arguments);
    request.distance = distance_of(context.arguments);
    request.rules = battle_rules_of(context);
    request.races = context.arguments.list("--races").value_or(request.races);
    const bool csv = context.csv();
    const service::Matchups all = service::matchups(request, context.environment());
    context.late_errors = all.faults;
    notice_idle_settings(context, request.races);
    if (context.json()) {
        context.out().write_line(dump(matchups_json(all)));
    } else {
        csv ? print_matchups_csv(context.out(), all) : print_matchups(context.out(), all);
    }
    return Exit::answered;
}

}  // namespace

Command matchups_command() {
    return {.name = "matchups",
            .summary = translatable("Fight every race against every other"),
            .example = "warcast matchups\nwarcast matchups --rests 1 --set Wrives.damage=40",
            .options = {{.name = "--count",
                         .value = "N",
                         .help = translatable("Warriors a side; 1000 by default")},
                        rests_option(),
                        distance_option(),
                        rule_option(),
                        {.name = "--races", .value = "A,B", .help = translatable("Only these races")},
                        csv_option()},
            .run = matchups};
}

}  // namespace warcast::app
