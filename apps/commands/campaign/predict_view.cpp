#include "commands/campaign/predict_view.hpp"

#include <warcast/events/words.hpp>

#include "render/chance.hpp"
#include "render/lines.hpp"
#include "render/table.hpp"

namespace warcast::app {
namespace {

Json stop_json(const service::NamedStop& stop) {
    Json json{{"village", stop.name}, {"kind", "pass"}, {"day", stop.day}, {"survivors", stop.survivors}};
    if (stop.facts.gives_rest()) {
        json.update({{"kind", "rest"}, {"recruits", stop.recruits}});
    } else if (stop.facts.gives_battle()) {
        json.update({{"kind", "battle"},
                     {"outcome", name_of(stop.outcome)},
                     {"losses", stop.arrived - stop.survivors},
                     {"enemy_race", stop.race},
                     {"enemies", stop.facts.inhabitants},
                     {"enemy_survivors", stop.enemy_survivors},
                     {"turns", stop.turns}});
    }
    return json;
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

Json march_json(const service::MarchReport& march) {
    Json stops = Json::array();
    for (const service::NamedStop& stop : march.stops) {
        stops.push_back(stop_json(stop));
    }
    return {{"outcome", name_of(march.verdict.outcome)},
            {"survivors", march.verdict.survivors},
            {"days", march.verdict.days},
            {"route", march.route},
            {"stops", std::move(stops)}};
}

Json premises_json(const service::Premises& premises, const service::Receipt& receipt) {
    Json json{{"rules", premises.rules.english()}, {"run", receipt.run}};
    if (premises.needs_two_way_roads) {
        json["hint"] = two_way_hint;
    }
    json.update({{"overrides", premises.overrides}, {"warnings", faults_json(premises.warnings)}});
    return json;
}

std::vector<Cell> premises_cells(const service::Premises& premises) {
    std::vector<Message> warnings;
    warnings.reserve(premises.warnings.size());
    for (const Fault& warning : premises.warnings) {
        warnings.push_back(warning.brief());
    }
    return {premises.rules.english(), joined(premises.overrides, " ").english(),
            joined(warnings, "; ").english()};
}

Json prediction_json(const PredictionRow& row) {
    if (!row.answer) {
        return {{"map", row.path}, {"outcome", "error"}, {"error", row.fault.english()}};
    }
    Json json{{"map", row.path}};
    json.update(march_json(row.answer->march));
    json.update(premises_json(row.answer->premises, row.answer->receipt));
    add_seed(json, row.answer->seed);
    return json;
}

void print_prediction_end(Sink& out, const service::Prediction& prediction, const std::string& plan_line) {
    print_route(out, prediction.march.route);
    if (const Outcome outcome = prediction.march.verdict.outcome;
        outcome == Outcome::defeat || outcome == Outcome::stalemate) {
        out.line(msg("`{}` looks for the cheapest way to win.", plan_line));
    } else if (prediction.premises.needs_two_way_roads) {
        out.line(looked_up(two_way_hint));
    }
    print_luck(out, prediction.seed);
    print_receipt(out, prediction.receipt);
}

void print_predictions(Sink& out, const std::vector<PredictionRow>& rows) {
    TextTable table{.columns = {msg("Map"), msg("Outcome"), msg("Survivors"), msg("Days"), msg("Run"),
                                msg("Route, or fault")}};
    for (const auto& [path, answer, fault] : rows) {
        if (!answer) {
            table.rows.push_back({path, msg("error"), {}, {}, {}, fault});
            continue;
        }
        const event::Verdict& verdict = answer->march.verdict;
        const Message outcome = word_of(verdict.outcome);
        table.rows.push_back({path, answer->seed ? verbatim("{}*", outcome) : outcome, verdict.survivors,
                              or_blank<TextCell>(verdict.days), or_blank<TextCell>(answer->receipt.run),
                              route_words(answer->march.route)});
    }
    print_table(out, table);
    if (const auto seed = seed_of_any(rows)) {
        out.write("* ");
        print_luck(out, seed);
    }
}

void print_predictions_csv(Sink& out, const std::vector<PredictionRow>& rows) {
    Table table{.columns = {"map", "outcome", "survivors", "days", "run", "route", "error", "rules",
                            "overrides", "warnings"}};
    for (const auto& [path, answer, fault] : rows) {
        if (!answer) {
            add_fault_row(table, path, fault);
            continue;
        }
        const event::Verdict& verdict = answer->march.verdict;
        table.rows.push_back({path, std::string(name_of(verdict.outcome)), verdict.survivors,
                              or_blank<Cell>(verdict.days), or_blank<Cell>(answer->receipt.run),
                              joined(answer->march.route, " > ").english(), ""});
        std::ranges::move(premises_cells(answer->premises), std::back_inserter(table.rows.back()));
    }
    add_seed_column(table, rows);
    print_csv(out, table);
}

}  // namespace warcast::app
