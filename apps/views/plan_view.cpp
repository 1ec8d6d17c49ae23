#include "views/plan_view.hpp"

#include <algorithm>

#include <warcast/events/words.hpp>

#include "views/chance.hpp"
#include "views/lines.hpp"
#include "views/table.hpp"

namespace warcast::cli {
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

Message usual_route_words(const PlanResult& result) {
    return result.rules.fastest ? msg("the fastest route") : msg("the shortest route");
}

bool usual_wins(const PlanResult& result) {
    const Plan& plan = result.plan;
    return plan.usual_odds ? reaches(*plan.usual_odds, *plan.chance)
                           : plan.usual && plan.usual->outcome == Outcome::victory;
}

void print_marches(Sink& out, const PlanResult& result) {
    TextTable table;
    if (result.usual) {
        add_march(table, result.rules.fastest ? msg("Fastest route") : msg("Shortest route"), *result.usual);
    }
    if (!result.usual || result.route != result.usual->route) {
        add_march(table, msg("Planned route"), result.winning);
    }
    if (!table.rows.empty()) {
        print_table(out, table);
        out.line();
    }
}

Message cost_words(const PlanResult& result) {
    const std::int64_t extra = result.extra_days().value();
    const Message days = days_words(result.plan.usual_days);
    const Message against = usual_wins(result) ? msg("{} takes {}", usual_route_words(result), days)
                                               : msg("{} would take {}", usual_route_words(result), days);
    if (extra < 0) {
        return plural("The plan saves {} day: {}.", "The plan saves {} days: {}.", -extra, against);
    }
    return extra == 0 ? msg("The plan costs no extra days: {}.", against)
                      : plural("The plan costs {} extra day: {}.", "The plan costs {} extra days: {}.", extra,
                               against);
}

void print_verdicts(Sink& out, const PlanResult& result) {
    const auto on = [](const event::Verdict& verdict, const Message& route) {
        return msg("{}, on {}", words_of(verdict), route);
    };
    if (result.usual && !usual_wins(result)) {
        const event::Verdict& verdict = result.usual->verdict;
        out.line(result.usual->route.empty() ? words_of(verdict) : on(verdict, usual_route_words(result)),
                 style_of(verdict.outcome));
    }
    if (const BestRoute& best = result.plan.best; !best.route.empty()) {
        const bool is_usual = best.route == result.plan.usual_route;
        out.line(on({Outcome::victory, result.muster.destination, *best.survivors, best.days},
                    is_usual ? usual_route_words(result) : msg("the planned route")),
                 Style::good);
    }
}

Message odds_words(const Odds& odds, const Message& route, std::int64_t days) {
    const Message words =
        msg("On {}: {} to win in {}, with {} survivors on average", route, chance_words(odds.win, odds),
            days_words(days), mean_words(odds.expected_survivors));
    return odds.method == OddsMethod::exact ? words : msg("{} (sampled)", words);
}

void print_chances(Sink& out, const PlanResult& result) {
    const Plan& plan = result.plan;
    if (plan.usual_route.empty()) {
        return out.line(words_of(event::Verdict{Outcome::unreachable, result.muster.destination}),
                        Style::doubtful);
    }
    out.line(msg("A route counts as winning if its chance is at least {}.", percent_words(*plan.chance)));
    if (plan.usual_odds) {
        out.line(odds_words(*plan.usual_odds, usual_route_words(result), plan.usual_days),
                 usual_wins(result) ? Style::good : Style::bad);
    }
    if (plan.best.odds && (!plan.usual_odds || plan.best.route != plan.usual_route)) {
        out.line(odds_words(*plan.best.odds, msg("the planned route"), *plan.best.days), Style::good);
    }
}

void print_proof(Sink& out, const Plan& plan) {
    if (plan.best.status == PlanStatus::optimal) {
        out.line(plan.chance ? msg("Proved optimal: no route wins sooner, or as soon with a better chance.")
                             : msg("Proved optimal: no route wins sooner, or as soon with more warriors."));
    } else if (plan.best.status != PlanStatus::impossible) {
        const Message why =
            plan.interrupted ? msg("the search was interrupted") : msg("the search reached a limit");
        out.line(plan.best.route.empty() ? msg("No winning route found: {}.", why)
                                         : msg("Not proved optimal: {}.", why),
                 Style::doubtful);
        const Message bound = msg("No route wins in under {}.", days_words(plan.best.lower_bound.value()));
        out.line(plan.interrupted ? bound : msg("{} A larger --budget may settle it.", bound));
    } else if (!plan.usual_route.empty()) {
        out.line(plan.chance ? msg("Proved impossible: this army reaches that chance on no route.")
                             : msg("Proved impossible: this army wins on no route."),
                 Style::bad);
    }
}

Message least_army_words(const PlanResult& result) {
    const LeastArmy& least = result.plan.least_army;
    if (!least.decided) {
        return result.plan.interrupted ? msg("undecided") : msg("undecided, as its trials passed a limit");
    }
    if (!least.size) {
        return msg("none, up to {}", least.largest);
    }
    return result.rules.line_matters() && *least.size > 1 ? msg("{} (one fewer loses)", *least.size)
                                                          : numeral(*least.size);
}

Message winning_races_words(const WinningRaces& races) {
    if (races.undecided.empty()) {
        return races.names.empty() ? msg_as("races", "none") : and_list(races.names);
    }
    const Message undecided = msg("undecided for {}", and_list(races.undecided));
    return races.names.empty() ? undecided : verbatim("{}; {}", and_list(races.names), undecided);
}

void print_other_armies(Sink& out, const PlanResult& result) {
    if (result.plan.usual_route.size() < 2) {
        return;
    }
    out.line();
    out.line(msg("On {}:", usual_route_words(result)), Style::strong);
    out.line(msg("  Least army of {} that wins: {}", result.muster.race, least_army_words(result)));
    out.line(msg("  Races that win with {}: {}", warriors_words(result.muster.warriors),
                 winning_races_words(result.plan.winning_races)));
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
              {"route", result.route},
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
                     {"prediction_win", figure(plan.usual_odds, &Odds::win)}});
    }
    add_seed(json, result.seed);
    return json;
}

void print_plan(Sink& out, const PlanResult& result) {
    out.line(words_of(result.muster), Style::strong);
    print_rules(out, result.premises.rules, result.premises.overrides);
    out.line();
    print_marches(out, result);
    result.plan.chance ? print_chances(out, result) : print_verdicts(out, result);
    print_route(out, result.route);
    if (!result.route.empty() && result.route != result.usual_route) {
        out.line(cost_words(result));
    }
    print_proof(out, result.plan);
    print_other_armies(out, result);
    if (result.premises.needs_two_way_roads) {
        out.line(looked_up(two_way_hint));
    }
    if (result.seed) {
        out.line(msg("The log keeps one march of many along that route, with the seed {}.",
                     std::to_string(*result.seed)),
                 Style::faint);
    }
    print_receipt(out, result.receipt);
}

}  // namespace warcast::cli
