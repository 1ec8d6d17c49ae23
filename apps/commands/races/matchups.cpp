#include "commands/commands.hpp"
#include "commands/common/idle_flags.hpp"
#include "commands/common/rule_options.hpp"
#include "commands/races/matchups_view.hpp"
#include "engine/context.hpp"

namespace warcast::app {
namespace {

Exit run_matchups(Context& context) {
    MatchupsRequest request;
    request.count = context.arguments.integer("--count", 1, limits::warriors).value_or(request.count);
    request.rests = rests_of(context.arguments);
    request.distance = distance_of(context.arguments);
    request.rules = battle_rules_of(context);
    request.races = context.arguments.list("--races").value_or(request.races);
    const bool csv = context.csv();
    const Matchups all = matchups(request, context.roster(), context.workers());
    context.late_errors = all.faults;
    notice_idle_settings(context, request.races);
    const bool grid = context.arguments.has("--grid");
    Sink& out = context.out();
    if (context.json()) {
        out.write_line(dump(grid ? matchup_grid_json(all) : matchups_json(all)));
    } else if (csv) {
        print_csv(out, grid ? matchup_grid_table(all) : matchups_table(all));
    } else {
        grid ? print_matchup_grid(out, all) : print_matchups(out, all);
    }
    return Exit::answered;
}

}  // namespace

Command matchups_command() {
    return {.name = "matchups",
            .summary = translatable("Fight every race against every other"),
            .example = "warcast matchups --grid\nwarcast matchups --rests 1 --set Wrives.damage=40",
            .options = {{.name = "--count",
                         .value = "N",
                         .help = translatable("Warriors a side; 1000 by default")},
                        rests_option(),
                        distance_option(),
                        rule_option(),
                        {.name = "--races", .value = "A,B", .help = translatable("Only these races")},
                        {.name = "--grid", .help = translatable("Give a square table of who beats whom")},
                        csv_option()},
            .run = run_matchups};
}

}  // namespace warcast::app
