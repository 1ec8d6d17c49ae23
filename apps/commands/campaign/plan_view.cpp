#include "commands/campaign/plan_view.hpp"

#include <algorithm>

#include <warcast/events/words.hpp>

#include "render/chance.hpp"
#include "render/lines.hpp"
#include "render/plan_words.hpp"
#include "render/table.hpp"

namespace warcast::app {
namespace {

using service::PlanResult;

Message what_happens(const service::NamedStop& stop) {
    if (stop.facts.gives_rest()) {
        return stop.recruits == 0 ? msg("rest") : plural("rest, {} join", "rest, {} join", stop.recruits);
    }
    if (!stop.facts.gives_battle()) {
        return msg("pass");
    }
    if (stop.outcome == Outcome::victory) {
        return msg("beat {} {}", stop.facts.inhabitants, stop.race);
    }
    return stop.outcome == Outcome::defeat ? msg("lose to {} {}", stop.facts.inhabitants, stop.race)
                                           : msg("held by {} {}", stop.facts.inhabitants, stop.race);
}

/// Sets a march beside those that the table holds, unless it enters no village.
void add_march(TextTable& table, const Message& heading, const service::MarchReport& march) {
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
        const service::NamedStop& stop = march.stops[row];
        table.rows[row].insert(table.rows[row].end(),
                               {stop.day, verbatim("{}: {}", stop.name, what_happens(stop)), stop.survivors});
    }
    std::ranges::for_each(table.rows, [&](std::vector<TextCell>& row) { row.resize(table.columns.size()); });
}

void print_marches(Sink& out, const PlanResult& result) {
    TextTable table;
    if (result.usual) {
        add_march(table, result.findings.rules.fastest ? msg("Fastest route") : msg("Shortest route"),
                  *result.usual);
    }
    if (!result.usual || result.findings.best.route != result.usual->route) {
        add_march(table, msg("Planned route"), result.winning);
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

}  // namespace

Json plan_json(const PlanRow& row) {
    if (!row.answer) {
        return {{"map", row.path}, {"status", "error"}, {"error", row.fault.english()}};
    }
    const PlanResult& result = *row.answer;
    const Plan& plan = result.plan;
    Json json{{"map", row.path},
              {"status", name_of(plan.best.status)},
              {"route", result.findings.best.route},
              {"days", plan.best.days},
              {"survivors", plan.best.survivors},
              {"lower_bound", plan.best.lower_bound},
              {"extra_days", result.extra_days()},
              {"least_army", plan.least_army.size},
              {"least_army_decided", plan.least_army.decided},
              {"winning_races", plan.winning_races.names},
              {"undecided_races", plan.winning_races.undecided},
              {"stops", march_json(result.winning).at("stops")},
              {"prediction", result.usual ? march_json(*result.usual) : Json()},
              {"work", plan.best.work},
              {"interrupted", plan.interrupted}};
    json.update(premises_json(result.premises, result.receipt));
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
    add_seed(json, result.seed);
    return json;
}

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

}  // namespace warcast::app
