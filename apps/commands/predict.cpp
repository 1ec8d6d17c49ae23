#include <cstring>
#include <iomanip>
#include <sstream>

#include <fmt/format.h>

#include <warcast/base/log.hpp>
#include <warcast/map/world.hpp>

#include "cli/campaigns.hpp"
#include "cli/recording.hpp"
#include "commands/commands.hpp"
#include "views/march_json.hpp"
#include "views/narrator.hpp"
#include "views/table.hpp"

namespace warcast::cli {
namespace {

/// "1,2,4". Spaces around an id do not count, and an id with a comma in it goes in double quotes.
std::vector<std::string> split_via(const std::string& text) {
    std::vector<std::string> ids;
    std::istringstream stream(text);
    while (!(stream >> std::ws).eof()) {
        std::string& id = ids.emplace_back();
        std::string rest;
        if (stream.peek() == '"') {
            stream >> std::quoted(id, '"', '\0');
        }
        std::getline(stream, rest, ',');
        id += rest.substr(0, rest.find_last_not_of(' ') + 1);
    }
    return ids;
}

RecordedMarch predict_one(Context& context, const MapFile& file, const Rules& rules, Subscriber* audience) {
    const Map& map = World::instance().map();
    const auto via = context.arguments.value("--via");
    Route route = via ? route_via(map, rules, split_via(*via)) : choose_route(map, rules);
    return march_and_record(context, "predict", file, {.rules = rules, .route_given = via.has_value()},
                            std::move(route), audience);
}

std::string rules_in_force(const Context& context, const Rules& rules) {
    return describe(rules, context.arguments.has("--via") ? route_by_hand : "");
}

Json prediction_json(Context& context, const std::string& path, const Rules& rules) {
    const LoadedMap loaded = load_world(context, path, rules);
    const RecordedMarch march = predict_one(context, loaded.file, rules, nullptr);
    Json json{{"map", path}};
    json.update(march_json(World::instance().map(), march.result));
    json.update({{"rules", rules_in_force(context, rules)}, {"run", march.run}});
    if (march.result.outcome == Outcome::unreachable && two_way_roads_would_reach(rules)) {
        json["hint"] = two_way_hint;
        log::notice(fmt::format("{}: no route leads to the destination. {}", printable(path), two_way_hint));
    }
    json.update(
        {{"overrides", context.arguments.values("--set")}, {"warnings", faults_json(loaded.warnings)}});
    return json;
}

/// The word as a shell would need it typed.
std::string shell_word(const std::string& word) {
    const auto plain = [](unsigned char c) {
        return std::isalnum(c) != 0 || c >= 0x80 || std::strchr("_-./=,", c);
    };
    if (std::ranges::all_of(word, plain)) {
        return word;
    }
    std::string quoted = "'";
    for (const char c : word) {
        quoted += c == '\'' ? std::string(R"('\'')") : std::string(1, c);
    }
    return quoted + "'";
}

/// The `plan` that asks about the same map under the same rules.
std::string plan_command_line(const Arguments& arguments, const std::string& path) {
    std::string line = "warcast plan " + shell_word(path);
    for (const Option& option :
         with_rule_options({{.name = "--set", .value = "N"}, {.name = "--plugins", .value = "DIR"}})) {
        for (const std::string& value : arguments.values(option.name)) {
            line += " " + option.name + (option.value.empty() ? "" : " " + shell_word(value));
        }
    }
    return printable(line);
}

void tell_prediction(Context& context, const std::string& path, const Rules& rules) {
    Narrator narrator(Detail::none(), context.arguments.values("--set"));
    const RecordedMarch march = predict_one(context, load_world(context, path, rules).file, rules, &narrator);
    print_route(ids_of(World::instance().map(), march.result.route));
    if (march.result.outcome == Outcome::unreachable) {
        print(two_way_roads_would_reach(rules) ? fmt::format("{}\n", two_way_hint) : "");
    } else if (march.result.outcome != Outcome::victory) {
        print_line(fmt::format("`{}` looks for the cheapest way to win.",
                               plan_command_line(context.arguments, path)));
    }
    print_receipt(march.run);
}

/// A faulty map gets a row too, and its faults go to standard error in full.
Json row_or_fault(Context& context, const std::string& path, const Rules& rules) {
    std::string cause;
    try {
        return prediction_json(context, path, rules);
    } catch (const MapError& error) {
        complain(error.what());
        const Fault& first = error.faults().front();
        cause = first.line == 0 ? first.cause : fmt::format("line {}: {}", first.line, first.cause);
    } catch (const InputError& error) {
        const std::string name = printable(path) + ": ";
        cause = error.what();
        cause.erase(0, cause.starts_with(name) ? name.size() : 0);
        complain(name + cause);
    } catch (const PluginError& error) {
        cause = context.late_errors.emplace_back(error.what());
    }
    return {{"map", path}, {"outcome", "error"}, {"error", cause}};
}

Table predictions_table(const Json& rows, bool csv) {
    Table table{.columns = {"Map", "Outcome", "Survivors", "Days", "Run", "Route, or fault"}};
    if (csv) {
        table.columns = {"map",   "outcome", "survivors", "days",      "run",
                         "route", "error",   "rules",     "overrides", "warnings"};
    }
    for (const Json& row : rows) {
        const auto number = [&row](const char* name) {
            return row.contains(name) && !row[name].is_null() ? Cell(row[name].get<std::int64_t>())
                                                              : Cell("");
        };
        const std::string route =
            fmt::to_string(fmt::join(row.value("route", std::vector<std::string>()), csv ? " > " : " → "));
        auto& cells = table.rows.emplace_back(std::vector<Cell>{row.value("map", ""),
                                                                row.value("outcome", ""), number("survivors"),
                                                                number("days"), number("run"), route});
        (csv ? cells.emplace_back() : cells.back()) = row.value("error", csv ? "" : route);
        if (csv) {
            std::vector<std::string> warnings;
            for (const Json& warning : row.value("warnings", Json::array())) {
                warnings.push_back(
                    fmt::format("line {}: {}", dump(warning["line"]), warning.value("cause", "")));
            }
            cells.insert(cells.end(),
                         {row.value("rules", ""),
                          fmt::to_string(fmt::join(row.value("overrides", std::vector<std::string>()), " ")),
                          fmt::to_string(fmt::join(warnings, "; "))});
        }
    }
    return table;
}

Exit predict_many(Context& context, const std::vector<std::string>& paths, const Rules& rules) {
    context.roster();  // a bad --set is no fault of any map
    Json rows = Json::array();
    for (const std::string& path : paths) {
        show_progress("Predicting", static_cast<double>(rows.size()) / static_cast<double>(paths.size()));
        rows.push_back(row_or_fault(context, path, rules));
    }
    if (context.json()) {
        print_line(dump(rows));
    } else if (context.arguments.has("--csv")) {
        print_csv(predictions_table(rows, true));
    } else {
        print_table(predictions_table(rows, false));
        print_rules(rules_in_force(context, rules), context.arguments.values("--set"));
    }
    const bool faulty = std::ranges::any_of(rows, [](const Json& row) { return row.contains("error"); });
    return faulty ? Exit::bad_input : Exit::answered;
}

Exit predict(Context& context) {
    const Rules rules = rules_of(context.arguments);
    const std::vector<std::string> paths = context.arguments.values("MAP");
    if (context.json() && context.arguments.has("--csv")) {
        throw InputError("--csv and --json do not combine: choose one");
    }
    if (paths.size() > 1 || context.arguments.has("--csv")) {
        return predict_many(context, paths, rules);
    }
    if (context.json()) {
        print_line(dump(prediction_json(context, paths.front(), rules)));
    } else {
        tell_prediction(context, paths.front(), rules);
    }
    return Exit::answered;
}

}  // namespace

Command predict_command() {
    return {
        .name = "predict",
        .summary = "March a map's army to its destination, and say how it ends",
        .example = "warcast predict reconquest.txt\nwarcast predict homework/*.txt --csv",
        .options = with_rule_options({{.name = "MAP",
                                       .help = "A map file, or - for standard input; several give a table",
                                       .required = true,
                                       .list = true},
                                      {.name = "--csv", .help = "Give the table as CSV"},
                                      {.name = "--via", .value = "1,2,4", .help = "Take this whole route"}}),
        .run = predict};
}

}  // namespace warcast::cli
