#include <warcast/base/json.hpp>
#include <warcast/events/describe.hpp>
#include <warcast/events/json.hpp>

#include "cli/selection.hpp"
#include "cli/terminal.hpp"
#include "commands/commands.hpp"
#include "views/table.hpp"

namespace warcast::cli {
namespace {

/// The columns are those of the `events` view, less `run` and `times`.
void print_csv_event(std::int64_t seq, const Event& event) {
    std::vector<Cell> cells{seq, std::string(kind_of(event))};
    if (const auto* turn = std::get_if<event::Turn>(&event)) {
        cells.insert(cells.end(), {std::string(name_of(turn->side)), turn->unit, turn->unit_health});
        if (turn->action == Action::strike) {
            cells.insert(cells.end(), {turn->target, turn->blow, turn->damage, turn->health});
        }
        cells.resize(9);
        cells.emplace_back(turn->note);
    } else if (const auto* faint = std::get_if<event::Faint>(&event)) {
        cells.insert(cells.end(), {std::string(name_of(faint->side)), faint->unit});
    } else {
        cells.resize(10);
        cells.insert(cells.end(), {data_of(event), describe(event)});
    }
    cells.resize(12);
    print_line(csv_line(cells));
}

void print_json_event(std::int64_t seq, const Event& event) { print_line(to_json(seq, event)); }

Exit export_run(Context& context) {
    const Arguments& arguments = context.arguments;
    const bool csv =
        arguments.choice("--format", context.json() ? std::vector<std::string>{"jsonl", "csv"}
                                                    : std::vector<std::string>{"csv", "jsonl"}) == "csv";
    if (csv && context.json()) {
        throw InputError("--format csv and --json do not combine: choose one");
    }
    if (arguments.has("--folded") && has_selection(arguments)) {
        throw InputError("--folded gives a whole run, so it does not combine with --from or --limit");
    }
    const db::Run run = context.run(*arguments.value("RUN"));
    print(csv ? "seq,kind,side,unit,unit_health,target,blow,damage,health,note,data,text\n" : "");
    (arguments.has("--folded") ? for_each_stored : for_each_selected)(
        context, run, csv ? print_csv_event : print_json_event);
    return Exit::answered;
}

}  // namespace

Command export_command() {
    return {.name = "export",
            .summary = "Write a run's events as CSV or JSON Lines",
            .example = "warcast export last --format csv > events.csv",
            .options = with_selection_options(
                {run_argument(),
                 {.name = "--format", .value = "FORMAT", .help = "csv (the default) or jsonl"},
                 {.name = "--folded", .help = "Give each stored repeat as one line, and not as its events"}}),
            .run = export_run};
}

}  // namespace warcast::cli
