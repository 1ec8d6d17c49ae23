#include "commands/commands.hpp"
#include "commands/log/replay_view.hpp"
#include "commands/log/selection.hpp"

namespace warcast::app {
namespace {

Exit export_run(Context& context) {
    const Arguments& arguments = context.arguments;
    const bool csv =
        arguments.choice("--format", context.json() ? std::vector<std::string>{"jsonl", "csv"}
                                                    : std::vector<std::string>{"csv", "jsonl"}) == "csv";
    if (context.csv() && !csv) {
        throw InputError(msg("--excel gives CSV, so it does not combine with --format jsonl"));
    }
    if (csv && context.json()) {
        throw InputError(msg("--format csv and --json do not combine: choose one"));
    }
    if (arguments.has("--folded") && has_selection(arguments)) {
        throw InputError(msg("--folded gives a whole run, so it does not combine with --from or --limit"));
    }
    const db::Run run = context.run(*arguments.value("RUN"));
    const EventSource events =
        arguments.has("--folded") ? stored_events(context, run) : selected_events(context, run);
    csv ? print_events_csv(context.out(), events) : print_json_lines(context.out(), events);
    return Exit::answered;
}

}  // namespace

Command export_command() {
    return {.name = "export",
            .summary = translatable("Write a run's events as CSV or JSON Lines"),
            .example = "warcast export last --format csv > events.csv",
            .options = with_selection_options(
                {run_argument(),
                 {.name = "--format", .value = "FORMAT", .help = translatable("csv (the default) or jsonl")},
                 excel_option(),
                 {.name = "--folded",
                  .help = translatable("Give each stored repeat as one line, and not as its events")}}),
            .run = export_run};
}

}  // namespace warcast::app
