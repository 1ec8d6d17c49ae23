#include "commands/campaign/map_answers.hpp"

#include <algorithm>

#include <warcast/army/lineup_json.hpp>
#include <warcast/campaign/rules_words.hpp>

#include "render/chance.hpp"
#include "render/lines.hpp"
#include "render/plan_words.hpp"

namespace warcast::app {
namespace {

Json stop_json(const Map& map, const Stop& stop) {
    const Village& village = map.village(stop.village);
    Json json{{"village", map.name(stop.village)},
              {"kind", "pass"},
              {"day", stop.day},
              {"survivors", stop.survivors}};
    if (village.gives_rest()) {
        json.update({{"kind", "rest"}, {"recruits", stop.recruits}});
    } else if (village.gives_battle()) {
        json.update({{"kind", "battle"},
                     {"outcome", name_of(stop.outcome)},
                     {"losses", stop.arrived - stop.survivors},
                     {"enemy_race", map.race(stop.village)},
                     {"enemies", village.inhabitants},
                     {"enemy_survivors", stop.enemy_survivors},
                     {"turns", stop.turns}});
        add_unless_empty(json, "garrison", if_mixed(map.lineup(stop.village)));
    }
    return json;
}

/// Tells the exception being handled in full, and returns its cause in brief. An exception that is not the
/// fault of this map or of one of its races is thrown again.
Message report_fault_of(Context& context, const std::string& path) {
    try {
        throw;
    } catch (const MapError& error) {
        context.voice.error(error);
        return error.faults().front().brief();
    } catch (const InputError& error) {
        const bool names_the_file = std::string_view(error.what()).starts_with(printable(path) + ": ");
        Message cause = names_the_file ? error.message().last_value() : error.message();
        context.voice.refuse(path, cause);
        return cause;
    } catch (const PluginError& error) {
        return context.late_errors.emplace_back(error.message());
    }
}

Cell csv_cell_of(const MapRow& row, const std::string& column) {
    if (column == "warnings") {
        std::vector<Message> briefs;
        std::ranges::transform(row.warnings, std::back_inserter(briefs), &Fault::brief);
        return joined(briefs, "; ").english();
    }
    // In JSON, `error` is a faulty map's cause or else the margin of the odds. CSV has a column for each.
    const Json value = row.json.value(column == "margin" ? "error" : column, Json());
    if (value.is_null() || column == (value.is_number() ? "error" : "margin")) {
        return "";
    }
    if (column == "order") {
        return joined(value.get<SquadOrder>(), " ").english();
    }
    if (value.is_array()) {
        return joined(value.get<std::vector<std::string>>(), column == "route" ? " > " : " ").english();
    }
    if (value.is_number()) {
        return value.is_number_float() ? Cell(value.get<double>()) : Cell(value.get<std::int64_t>());
    }
    return value.is_object() ? dump(value) : value.get<std::string>();
}

void print_maps_csv(Sink& out, Table table, const std::vector<MapRow>& rows) {
    for (const char* column : {"seed", "listeners"}) {
        if (std::ranges::any_of(rows, [column](const MapRow& row) { return row.json.contains(column); })) {
            table.columns.emplace_back(column);
        }
    }
    for (const MapRow& row : rows) {
        std::ranges::transform(table.columns, std::back_inserter(table.rows.emplace_back()),
                               [&row](const std::string& column) { return csv_cell_of(row, column); });
    }
    print_csv(out, table);
}

void print_maps_table(Sink& out, MapTable table, const std::vector<MapRow>& rows) {
    std::optional<std::uint64_t> seed;
    for (const MapRow& row : rows) {
        table.text.rows.push_back({row.json.at("map").get<std::string>()});
        std::ranges::copy(row.cells, std::back_inserter(table.text.rows.back()));
        seed = seed ? seed : row.seed;
    }
    align_right(out, table.text, table.aligned_right);
    print_table(out, table.text);
    if (seed) {
        out.write("* ");
        print_luck(out, seed);
    }
}

MapRow faulty_row(const MapTable& table, const std::string& path, const Message& cause) {
    MapRow row{{{"map", path}, {table.status_field, "error"}, {"error", cause.english()}}, {msg("error")}};
    row.cells.resize(table.text.columns.size() - 2);
    row.cells.emplace_back(cause);
    return row;
}

}  // namespace

Json faults_json(const std::vector<Fault>& faults) {
    Json list = Json::array();
    for (const Fault& fault : faults) {
        list.push_back({{"line", fault.line == 0 ? Json() : Json(fault.line)},
                        {"cause", fault.cause},
                        {"mend", fault.mend},
                        {"text", fault.text}});
    }
    return list;
}

Json stops_json(const Map& map, const MarchResult& march) {
    return json_array(march.stops, [&map](const Stop& stop) { return stop_json(map, stop); });
}

Json march_json(const Map& map, const MarchResult& march) {
    const event::Verdict verdict = verdict_of(map, march);
    return {{"outcome", name_of(verdict.outcome)},
            {"survivors", verdict.survivors},
            {"days", verdict.days},
            {"route", ids_of(map, march.route)},
            {"stops", stops_json(map, march)}};
}

Premises::Premises(const LoadedMap& loaded, const Rules& in_force, const Roster& roster, const Route& route,
                   std::string_view origin)
    : rules(rules_words(in_force, origin)),
      overrides(roster.overrides()),
      warnings(loaded.warnings()),
      needs_two_way_roads(route.empty() && in_force.one_way && !choose_route(loaded.map(), {}).empty()) {}

Json Premises::json(std::optional<db::RunId> run) const {
    Json fields{{"rules", rules.english()}, {"run", run}};
    if (needs_two_way_roads) {
        fields["hint"] = two_way_hint;
    }
    fields.update({{"overrides", overrides}, {"warnings", faults_json(warnings)}});
    return fields;
}

Exit answer_each_map(Context& context, MapTable table, const Message& rules,
                     const std::function<MapRow(const std::string& path)>& answer) {
    const Roster& roster = context.roster();  // loaded first, since a bad --set is no fault of any map
    const std::vector<std::string> paths = context.arguments.values("MAP");
    std::vector<MapRow> rows;
    Exit exit = Exit::answered;
    for (const std::string& path : paths) {
        context.voice.show_progress(translatable("Going through the maps"),
                                    static_cast<double>(rows.size()) / static_cast<double>(paths.size()));
        try {
            rows.push_back(answer(path));
        } catch (const Error&) {
            rows.push_back(faulty_row(table, path, report_fault_of(context, path)));
            exit = Exit::bad_input;
        }
    }
    Sink& out = context.out();
    if (context.json()) {
        out.write_line(dump(json_array(rows, [](const MapRow& row) { return row.json; })));
    } else if (context.csv()) {
        print_maps_csv(out, {.columns = std::move(table.csv_columns)}, rows);
    } else {
        print_maps_table(out, std::move(table), rows);
        print_rules(out, rules, roster.overrides());
    }
    return exit;
}

}  // namespace warcast::app
