#include "commands/campaign/odds_view.hpp"

#include <warcast/battle/skirmish_words.hpp>
#include <warcast/events/words.hpp>

#include "render/chance.hpp"
#include "render/histogram.hpp"
#include "render/lines.hpp"

namespace warcast::app {
namespace {

Json odds_json(const Odds& odds) {
    const auto entry_json = [](const Odds::Survivors& entry) {
        return Json{{"survivors", entry.survivors}, {"probability", entry.probability}};
    };
    return {{"win", odds.win},
            {"stalemate", odds.stalemate},
            {"expected_survivors", odds.expected_survivors},
            {"distribution", json_array(odds.distribution, entry_json)},
            {"method", name_of(odds.method)},
            {"error", odds.error}};
}

void print_outcome_chances(Sink& out, const Odds& odds) {
    const auto [can_win, can_lose, can_stall] = odds.possible;
    const Message win = win_words(odds);
    const Message defeat =
        chance_words({1 - odds.win - odds.stalemate, can_lose, can_win || can_stall}, odds);
    // A stalemate too rare to count is named only where it is all that keeps the outcome from being certain.
    out.line(odds.stalemate > 0 || (can_stall && can_win != can_lose)
                 ? msg("Chance of victory: {} (defeat: {}; stalemate: {})", win, defeat,
                       chance_words({odds.stalemate, can_stall, can_win || can_lose}, odds))
                 : msg("Chance of victory: {} (defeat: {})", win, defeat),
             Style::strong);
}

Message stop_meets(const service::StopOdds& stop) {
    return stop.facts.gives_battle() ? msg("battle with {} {}", stop.facts.inhabitants, stop.race)
                                     : msg_as("stop", "rest");
}

void print_stop_odds(Sink& out, const service::MarchOdds& march) {
    TextTable table{.columns = {msg("Village"), msg("Stop"), msg("Gets through"), msg("Ends here")}};
    bool can_have_failed = false;
    for (const service::StopOdds& stop : march.stops) {
        const bool is_battle = stop.facts.gives_battle();
        const bool can_end = is_battle && (stop.possible.defeat || stop.possible.stalemate);
        const Chance ends_here{stop.ends_here, can_end, can_have_failed || stop.possible.victory};
        can_have_failed = can_have_failed || can_end;
        if (stop.facts.is_stop()) {
            table.rows.push_back(
                {stop.name, stop_meets(stop),
                 chance_words({stop.through, stop.possible.victory, can_have_failed}, march.odds),
                 is_battle ? chance_words(ends_here, march.odds) : Message()});
        }
    }
    if (!table.rows.empty()) {
        align_right(out, table, {2, 3});
        out.line();
        print_table(out, table);
    }
    if (march.likeliest_failure) {
        out.line(failure_words(*march.likeliest_failure, march.odds));
    }
}

}  // namespace

Json battle_odds_json(const service::BattleOdds& battle) {
    Json json = odds_json(battle.odds);
    json.update({{"expected_enemy_survivors", battle.odds.expected_enemy_survivors},
                 {"overrides", battle.overrides},
                 {"rules", rules_words(battle.skirmish).english()}});
    add_sample(json, battle.odds);
    return json;
}

void print_battle_odds(Sink& out, const service::BattleOdds& battle) {
    const auto& [skirmish, odds, overrides] = battle;
    out.line(msg_as("subject", "{} {} against {} {}", skirmish.count, skirmish.race, skirmish.enemy_count,
                    skirmish.enemy_race));
    if (skirmish.rests > 0) {
        out.line(plural("Ours first take {} rest.", "Ours first take {} rests.", skirmish.rests));
    }
    print_outcome_chances(out, odds);
    out.line(msg("Expected survivors: {} of ours, {} of theirs", mean_words(odds.expected_survivors),
                 mean_words(odds.expected_enemy_survivors)));
    print_histogram(out, odds);
    out.line();
    out.line(method_words(odds));
    print_rules(out, rules_words(skirmish), overrides);
}

Json march_odds_json(const MarchOddsRow& row) {
    if (!row.answer) {
        return prediction_json({row.path, std::nullopt, row.fault});
    }
    const auto stop_odds_json = [](const service::StopOdds& stop) {
        return Json{{"village", stop.name}, {"through", stop.through}};
    };
    Json json{{"map", row.path}};
    json.update(odds_json(row.answer->odds));
    json.update({{"route", row.answer->route},
                 {"stops", json_array(row.answer->stops, stop_odds_json)},
                 {"likeliest_failure", row.answer->likeliest_failure}});
    json.update(premises_json(row.answer->premises, {}));
    json.erase("run");
    add_sample(json, row.answer->odds);
    return json;
}

void print_march_odds(Sink& out, const service::MarchOdds& march) {
    if (march.route.empty()) {
        out.line(msg("Chance of victory: {}, since no route leads to the destination.", percent_words(0)),
                 Style::strong);
        if (march.premises.needs_two_way_roads) {
            out.line(looked_up(two_way_hint));
        }
    } else {
        print_route(out, march.route);
        print_outcome_chances(out, march.odds);
        out.line(msg("Expected survivors: {}", mean_words(march.odds.expected_survivors)));
        print_histogram(out, march.odds);
        print_stop_odds(out, march);
        out.line();
        out.line(method_words(march.odds));
    }
    print_rules(out, march.premises.rules, march.premises.overrides);
}

void print_odds_of_maps(Sink& out, const std::vector<MarchOddsRow>& rows) {
    TextTable table{.columns = {msg("Map"), msg("Victory"), msg("Survivors"), msg("Fails at"), msg("Method"),
                                msg("Route, or fault")}};
    for (const auto& [path, answer, fault] : rows) {
        if (!answer) {
            table.rows.push_back({path, msg("error"), {}, {}, {}, fault});
            continue;
        }
        const Odds& odds = answer->odds;
        table.rows.push_back(
            {path, win_words(odds), mean_words(odds.expected_survivors),
             answer->likeliest_failure.value_or(""),
             odds.method == OddsMethod::exact ? msg_as("method", "exact") : msg_as("method", "sampled"),
             answer->route.empty() ? word_of(Outcome::unreachable) : route_words(answer->route)});
    }
    align_right(out, table, {1, 2});
    print_table(out, table);
}

void print_odds_of_maps_csv(Sink& out, const std::vector<MarchOddsRow>& rows) {
    Table table{.columns = {"map", "win", "stalemate", "expected_survivors", "likeliest_failure", "method",
                            "margin", "route", "error", "rules", "overrides", "warnings"}};
    for (const auto& [path, answer, fault] : rows) {
        if (!answer) {
            add_fault_row(table, path, fault);
            continue;
        }
        const Odds& odds = answer->odds;
        table.rows.push_back({path, odds.win, odds.stalemate, odds.expected_survivors,
                              answer->likeliest_failure.value_or(""), name_of(odds.method), odds.error,
                              joined(answer->route, " > ").english(), ""});
        std::ranges::move(premises_cells(answer->premises), std::back_inserter(table.rows.back()));
    }
    print_csv(out, table);
}

}  // namespace warcast::app
