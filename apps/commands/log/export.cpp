#include <warcast/events/describe.hpp>
#include <warcast/events/effects.hpp>
#include <warcast/events/json.hpp>

#include "commands/commands.hpp"
#include "commands/log/selection.hpp"
#include "render/table.hpp"

namespace warcast::app {
namespace {

constexpr std::size_t columns_before_effects = 12;

void add_effect_cells(std::vector<Cell>& cells, const event::Turn& turn) {
    const auto unless_zero = [](std::int64_t amount) { return amount == 0 ? Cell() : Cell(amount); };
    cells.resize(columns_before_effects);
    for (const EffectField& field : effect_fields) {
        cells.push_back(unless_zero(turn.*field.amount));
    }
    cells.push_back(unless_zero(turn.again ? 1 : 0));
    cells.emplace_back(turn.damage_note);
}

std::vector<Cell> event_cells(std::int64_t seq, const Event& event) {
    std::vector<Cell> cells{seq, std::string(kind_of(event))};
    if (const auto* turn = std::get_if<event::Turn>(&event)) {
        cells.insert(cells.end(), {std::string(name_of(turn->side)), turn->unit, turn->unit_health});
        if (turn->reaches_target()) {
            cells.insert(cells.end(), {turn->target, turn->blow, turn->damage, turn->health});
        }
        cells.resize(9);
        cells.emplace_back(turn->note);
        add_effect_cells(cells, *turn);
    } else if (const auto* faint = std::get_if<event::Faint>(&event)) {
        cells.insert(cells.end(), {std::string(name_of(faint->side)), faint->unit});
    } else {
        cells.resize(10);
        cells.insert(cells.end(), {data_of(event), describe(event)});
    }
    cells.resize(columns_before_effects + effect_fields.size() + 2);
    return cells;
}

/// The columns are those of the `events` view, less `run` and `times`.
void print_events_csv(Sink& out, const EventSource& events) {
    const CsvDialect csv = CsvDialect::of(out);
    out.write(csv.header({"seq",     "kind",   "side",          "unit",          "unit_health",
                          "target",  "blow",   "damage",        "health",        "note",
                          "data",    "text",   "healed",        "target_healed", "poison",
                          "reflect", "recoil", "poison_damage", "again",         "damage_note"}));
    events([&](std::int64_t seq, const Event& event) { out.write(csv.row(event_cells(seq, event))); });
}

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
