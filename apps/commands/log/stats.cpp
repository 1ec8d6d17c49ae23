#include "commands/commands.hpp"
#include "commands/log/stats_view.hpp"
#include "engine/context.hpp"

namespace warcast::app {
namespace {

Exit stats(Context& context) {
    Sink& out = context.out();
    if (const auto run = context.arguments.value("RUN")) {
        const service::Analysis analysis =
            service::analyse_run(context.log(), context.run(*run), context.progress());
        context.json() ? out.write_line(dump(stats_json(analysis.run, analysis.stats)))
                       : print_stats(out, analysis);
    } else {
        const service::LogTotals totals = service::sum_log(context.log());
        context.json() ? out.write_line(dump(totals_json(totals))) : print_totals(out, totals);
    }
    return Exit::answered;
}

}  // namespace

Command stats_command() {
    return {
        .name = "stats",
        .summary = translatable("Count a run's blows and losses, or sum the whole log"),
        .example = "warcast stats last\nwarcast stats",
        .options = {{.name = "RUN", .help = translatable("A run's id, or last; without it, the whole log")}},
        .run = stats};
}

}  // namespace warcast::app
