#include <algorithm>
#include <iterator>
#include <sstream>

#include <fmt/format.h>

#include <warcast/base/json.hpp>
#include <warcast/events/describe.hpp>
#include <warcast/events/effects.hpp>
#include <warcast/events/json.hpp>
#include <warcast/map/text.hpp>

#include "commands/commands.hpp"
#include "commands/common/output_file.hpp"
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

/// A game's own field of the name "run" gets "data_" before it, as one named "seq" does.
std::string json_line_with_run(db::RunId run, std::int64_t seq, const Event& event) {
    const std::string line = to_json(seq, event);
    if (!std::holds_alternative<event::OfGame>(event)) {
        return fmt::format(R"({{"run":{},{})", run, std::string_view(line).substr(1));
    }
    const Json fields = Json::parse(line);
    std::string free_name = "run";
    while (fields.contains(free_name)) {
        free_name.insert(0, "data_");
    }
    Json json{{"run", run}};
    for (const auto& field : fields.items()) {
        json[field.key() == "run" ? free_name : field.key()] = field.value();
    }
    return dump(json);
}

/// Writes events as lines of CSV or JSON. The columns are those of the `events` view, less `times`.
class EventWriter {
public:
    EventWriter(Sink& out, bool csv, bool with_run) : out_(out), with_run_(with_run) {
        if (!csv) {
            return;
        }
        std::vector<std::string> columns{
            "seq",    "kind",    "side",   "unit",          "unit_health", "target",     "blow",
            "damage", "health",  "note",   "data",          "text",        "healed",     "target_healed",
            "poison", "reflect", "recoil", "poison_damage", "again",       "damage_note"};
        if (with_run) {
            columns.insert(columns.begin(), "run");
        }
        out.write(csv_.emplace(CsvDialect::of(out)).header(columns));
    }

    void write(db::RunId run, std::int64_t seq, const Event& event) const {
        if (!csv_) {
            return out_.write_line(with_run_ ? json_line_with_run(run, seq, event) : to_json(seq, event));
        }
        std::vector<Cell> cells = event_cells(seq, event);
        if (with_run_) {
            cells.emplace(cells.begin(), run);
        }
        out_.write(csv_->row(cells));
    }

private:
    Sink& out_;
    bool with_run_;
    std::optional<CsvDialect> csv_;
};

/// Oldest first.
std::vector<db::RunId> runs_to_export(Context& context) {
    if (const auto word = context.arguments.value("RUN")) {
        return {context.run(*word).id};
    }
    std::vector<db::RunId> ids;
    std::ranges::transform(context.log().history(), std::back_inserter(ids), &db::HistoryEntry::id);
    std::ranges::reverse(ids);
    return ids;
}

void export_events(Context& context, bool csv) {
    const Arguments& arguments = context.arguments;
    const bool folded = arguments.has("--folded");
    if (arguments.has("-o")) {
        throw InputError(msg("-o is for --format map. Events are streamed, so send them to a file with >"));
    }
    if (context.csv() && !csv) {
        throw InputError(msg("--excel gives CSV, so it does not combine with --format jsonl"));
    }
    if (csv && context.json()) {
        throw InputError(msg("--format csv and --json do not combine: choose one"));
    }
    if (folded && has_selection(arguments)) {
        throw InputError(msg("--folded gives a whole run, so it does not combine with --from or --limit"));
    }
    const std::vector<db::RunId> ids = runs_to_export(context);
    const EventWriter writer(context.out(), csv, arguments.has("--all"));
    for (const db::RunId id : ids) {
        const db::Run run = context.log().run(id);
        const EventSource events = folded ? stored_events(context, run) : selected_events(context, run);
        events([&](std::int64_t seq, const Event& event) { writer.write(id, seq, event); });
    }
}

/// A file or a pipe gets the map's own bytes, and a terminal gets its text with the controls escaped.
void export_map(Context& context) {
    for (const char* flag : {"--all", "--from", "--limit", "--folded", "--excel", "--json"}) {
        if (context.arguments.has(flag)) {
            throw InputError(msg(
                "--format map gives one run's map as it was stored, so it does not combine with {}", flag));
        }
    }
    const db::Run run = context.run(*context.arguments.value("RUN"));
    if (!std::holds_alternative<db::CampaignInput>(run.input)) {
        throw InputError(
            msg("run {} has no map: it is a run of `{}`", std::to_string(run.id), printable(run.command)));
    }
    const MapFile map = context.log().map_of(run);
    Sink& out = context.out();
    const OutputFile file(context.host, context.arguments.value("-o").value_or("-"), context.log().path(),
                          OutputFile::Content::map);
    if (!file.is_standard_output() || out.display().terminal_columns == 0) {
        return file.write(map.bytes, out);
    }
    std::string storage;
    std::istringstream text{std::string(map_text(map, storage))};
    for (std::string line; std::getline(text, line);) {
        std::ranges::replace(line, '\t', ' ');
        out.line(line.substr(0, line.find_last_not_of('\r') + 1));
    }
}

Exit export_runs(Context& context) {
    const Arguments& arguments = context.arguments;
    if (arguments.has("RUN") == arguments.has("--all")) {
        throw InputError(msg("export takes either a RUN or --all"));
    }
    const std::string format = arguments.has("--format") || !context.json()
                                   ? arguments.choice("--format", {"csv", "jsonl", "map"})
                                   : "jsonl";
    format == "map" ? export_map(context) : export_events(context, format == "csv");
    return Exit::answered;
}

}  // namespace

Command export_command() {
    return {
        .name = "export",
        .summary = translatable("Write events as CSV or JSON Lines, or get a map back"),
        .example =
            "warcast export last --format csv > events.csv\nwarcast export --all --folded > log.csv\n"
            "warcast export 3 --format map -o map.txt",
        .options = with_selection_options(
            {{.name = "RUN", .help = translatable("A run's id, or last")},
             {.name = "--all", .help = translatable("Give every run, oldest first, with a run column")},
             {.name = "--format", .value = "FORMAT", .help = translatable("csv (the default), jsonl or map")},
             {.name = "-o",
              .value = "FILE",
              .help = translatable("With --format map, the file to write"),
              .alias = "--output"},
             excel_option(),
             {.name = "--folded",
              .help = translatable("Give each stored repeat as one line, and not as its events")}}),
        .run = export_runs};
}

}  // namespace warcast::app
