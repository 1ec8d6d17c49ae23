#include "commands/campaign/plan_view.hpp"

#include <algorithm>

#include <warcast/army/lineup_json.hpp>
#include <warcast/events/words.hpp>

#include "engine/listening.hpp"
#include "render/chance.hpp"
#include "render/lines.hpp"
#include "render/plan_words.hpp"
#include "render/table.hpp"

namespace warcast::app {
namespace {

Message what_happens(const Map& map, const Stop& stop) {
    const Village& village = map.village(stop.village);
    if (village.gives_rest()) {
        return stop.recruits == 0 ? msg("rest") : plural("rest, {} join", "rest, {} join", stop.recruits);
    }
    if (!village.gives_battle()) {
        return msg("pass");
    }
    const Message garrison = lineup_words(map.lineup(stop.village));
    if (stop.outcome == Outcome::victory) {
        return msg("beat {}", garrison);
    }
    return stop.outcome == Outcome::defeat ? msg("lose to {}", garrison) : msg("held by {}", garrison);
}

/// Adds columns for a march, beside any that the table has. A march that enters no village adds none.
void add_march(TextTable& table, const Message& heading, const Map& map, const MarchResult& march) {
    if (march.stops.empty()) {
        return;
    }
    table.rows.resize(std::max(table.rows.size(), march.stops.size()),
                      std::vector<TextCell>(table.columns.size()));
    if (!table.columns.empty()) {
        table.columns.push_back(verbatim("│"));
        std::ranges::for_each(table.rows,
                              [](std::vector<TextCell>& row) { row.emplace_back(verbatim("│")); });
    }
    table.columns.insert(table.columns.end(), {msg("Day"), heading, msg("Army")});
    for (std::size_t row = 0; row < march.stops.size(); ++row) {
        const Stop& stop = march.stops[row];
        table.rows[row].insert(
            table.rows[row].end(),
            {stop.day, verbatim("{}: {}", std::string(map.name(stop.village)), what_happens(map, stop)),
             stop.survivors});
    }
    std::ranges::for_each(table.rows, [&](std::vector<TextCell>& row) { row.resize(table.columns.size()); });
}

void print_marches(Sink& out, const PlanResult& result) {
    TextTable table;
    const std::optional<MarchResult>& usual = result.plan.usual;
    if (usual) {
        add_march(table, result.findings.rules.fastest ? msg("Fastest route") : msg("Shortest route"),
                  result.map, *usual);
    }
    if (!usual || result.plan.best.route != usual->route) {
        add_march(table, msg("Planned route"), result.map, result.winning);
    }
    if (!table.rows.empty()) {
        print_table(out, table);
        out.line();
    }
}

void print_sentences(Sink& out, const std::vector<Sentence>& sentences) {
    for (const auto& [words, style] : sentences) {
        if (style == Style::strong) {
            out.line();
        }
        out.line(words, style);
    }
}

std::optional<std::int64_t> extra_days(const Plan& plan) {
    return plan.best.days ? std::optional(*plan.best.days - plan.usual_days) : std::nullopt;
}

Json plan_json(const std::string& path, const PlanResult& result) {
    const Plan& plan = result.plan;
    Json json{{"map", path},
              {"status", name_of(plan.best.status)},
              {"route", result.findings.best.route},
              {"days", plan.best.days},
              {"survivors", plan.best.survivors},
              {"lower_bound", plan.best.lower_bound},
              {"extra_days", extra_days(plan)},
              {"least_army", plan.least_army.size},
              {"least_army_decided", plan.least_army.decided},
              {"winning_races", plan.winning_races.names},
              {"undecided_races", plan.winning_races.undecided},
              {"stops", stops_json(result.map, result.winning)},
              {"prediction", plan.usual ? march_json(result.map, *plan.usual) : Json()},
              {"work", plan.best.work},
              {"interrupted", plan.interrupted}};
    if (plan.usual) {
        json["prediction"]["squads"] = plan.usual->squads;
    }
    json.update(result.premises.json(result.receipt.run));
    if (plan.chance) {
        const auto figure = [](const std::optional<Odds>& odds, double Odds::* member) {
            return odds ? Json(*odds.*member) : Json();
        };
        json.update({{"chance", plan.chance},
                     {"win", figure(plan.best.odds, &Odds::win)},
                     {"expected_survivors", figure(plan.best.odds, &Odds::expected_survivors)},
                     {"prediction_win", figure(plan.usual_odds, &Odds::win)},
                     {"likeliest_failure", result.findings.usual.likeliest_failure}});
        add_sample(json, plan.best.odds);
    }
    json["squads"] = result.winning.route.empty() ? Json() : Json(result.winning.squads);
    add_seed(json, result.seed);
    add_listeners(json, result.receipt);
    return json;
}

}  // namespace

void print_plan(Sink& out, const PlanResult& result) {
    out.line(words_of(result.findings.muster), Style::strong);
    print_rules(out, result.premises.rules, result.premises.overrides);
    out.line();
    print_marches(out, result);
    print_sentences(out, answer_sentences(result.findings));
    print_sentences(out, other_armies_sentences(result.findings));
    if (result.seed) {
        out.line(msg("The log keeps one march of many along that route, with the seed {}.",
                     std::to_string(*result.seed)),
                 Style::faint);
    }
    print_receipt(out, result.receipt);
}

MapTable plan_table() {
    return {.status_field = "status",
            .text = {.columns = {msg("Map"), msg("Status"), msg("Survivors"), msg("Days"), msg("Extra days"),
                                 msg("Least army"), msg("Route, or fault")}},
            .csv_columns = {"map", "status", "survivors", "days", "extra_days", "lower_bound", "win",
                            "expected_survivors", "least_army", "winning_races", "run", "route", "error",
                            "rules", "overrides", "warnings"}};
}

MapRow plan_row(const std::string& path, const PlanResult& result) {
    const BestRoute& best = result.plan.best;
    const TextCell survivors =
        best.odds ? msg("{} to win", win_words(*best.odds)) : or_blank<TextCell>(best.survivors);
    return {plan_json(path, result),
            {status_word(best.status), survivors, or_blank<TextCell>(best.days),
             or_blank<TextCell>(extra_days(result.plan)), or_blank<TextCell>(result.plan.least_army.size),
             route_words(result.findings.best.route)},
            result.premises.warnings};
}

}  // namespace warcast::app
