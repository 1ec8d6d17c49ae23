#include "commands/commands.hpp"
#include "commands/log/history_filter.hpp"
#include "commands/log/history_view.hpp"

namespace warcast::app {
namespace {

Exit history(Context& context) {
    constexpr std::int64_t screenful = 20;
    Sink& out = context.out();
    db::HistoryFilter filter = history_filter(context);
    const bool one_screen = !filter.limit && !context.json() && out.display().terminal_columns > 0;
    filter.limit = one_screen ? screenful : filter.limit;
    const service::History found = service::history(context.log(), filter);
    context.json() ? out.write_line(dump(history_json(found))) : print_history(out, found, one_screen);
    return Exit::answered;
}

}  // namespace

Command history_command() {
    return {
        .name = "history",
        .summary = translatable("List the recorded runs, newest first"),
        .example = "warcast history\nwarcast history --outcome defeat --map homework --limit 5",
        .options = {{.name = "--limit",
                     .value = "N",
                     .help = translatable("At most N runs; on a terminal, 20 by default")},
                    {.name = "--command",
                     .value = "NAME",
                     .help = translatable("Only runs of this command, or of this game")},
                    {.name = "--outcome", .value = "WORD", .help = translatable("Only runs that ended so")},
                    {.name = "--map",
                     .value = "TEXT",
                     .help = translatable("Only runs whose file name or subject has this text")},
                    {.name = "--since",
                     .value = "DATE",
                     .help = translatable("Only runs from this date or time on, in UTC")}},
        .run = history};
}

}  // namespace warcast::app
