#include "commands/campaign/odds_view.hpp"

#include <warcast/battle/skirmish_words.hpp>
#include <warcast/events/words.hpp>

#include "render/chance.hpp"
#include "render/histogram.hpp"
#include "render/lines.hpp"
#include "render/plan_words.hpp"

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

void add_method(Json& json, const Odds& odds) {
    add_sample(json, odds);
    if (odds.too_many_rolls) {
        json["hint"] = many_rolls_words().english();
    }
}

void print_method(Sink& out, const Odds& odds) {
    out.line(method_words(odds));
    if (odds.too_many_rolls) {
        out.line(many_rolls_words());
    }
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

void print_stop_odds(Sink& out, const Map& map, const Odds& odds) {
    TextTable table{.columns = {msg("Village"), msg("Stop"), msg("Gets through"), msg("Ends here")}};
    bool can_have_failed = false;
    double arrives = 1;
    auto possible = odds.possible_at_stops.begin();
    for (const auto& [index, through] : odds.stops) {
        const auto [can_win, can_lose, can_stall] = *possible++;
        const Village& village = map.village(index);
        const bool can_end = village.gives_battle() && (can_lose || can_stall);
        const Chance ends_here{std::max(arrives - through, 0.0), can_end, can_have_failed || can_win};
        can_have_failed = can_have_failed || can_end;
        arrives = through;
        if (village.is_stop()) {
            table.rows.push_back({std::string(map.name(index)),
                                  village.gives_battle()
                                      ? msg("battle with {}", lineup_words(map.lineup(index)))
                                      : msg_as("stop", "rest"),
                                  chance_words({through, can_win, can_have_failed}, odds),
                                  village.gives_battle() ? chance_words(ends_here, odds) : Message()});
        }
    }
    if (!table.rows.empty()) {
        align_right(out, table, {2, 3});
        out.line();
        print_table(out, table);
    }
    if (const auto village = likeliest_failure(map, odds)) {
        out.line(failure_words(*village, odds));
    }
}

}  // namespace

Json battle_odds_json(const Skirmish& skirmish, const Odds& odds, const std::vector<std::string>& overrides) {
    Json json = odds_json(odds);
    json.update({{"expected_enemy_survivors", odds.expected_enemy_survivors},
                 {"overrides", overrides},
                 {"rules", rules_words(skirmish).english()}});
    add_method(json, odds);
    return json;
}

void print_battle_odds(Sink& out, const Skirmish& skirmish, const Odds& odds,
                       const std::vector<std::string>& overrides) {
    out.line(subject_words(skirmish));
    if (skirmish.rests > 0) {
        out.line(plural("Ours first take {} rest.", "Ours first take {} rests.", skirmish.rests));
    }
    print_outcome_chances(out, odds);
    out.line(msg("Expected survivors: {} of ours, {} of theirs", mean_words(odds.expected_survivors),
                 mean_words(odds.expected_enemy_survivors)));
    print_histogram(out, odds);
    out.line();
    print_method(out, odds);
    print_rules(out, rules_words(skirmish), overrides);
}

std::optional<std::string> likeliest_failure(const Map& map, const Odds& odds) {
    std::optional<std::string> worst;
    double most = 1e-9;  // exact odds leave out less than this, which must not pass for a failure
    double arrives = 1;
    for (const auto& [village, through] : odds.stops) {
        if (arrives - through > most) {
            most = arrives - through;
            worst = map.name(village);
        }
        arrives = through;
    }
    return worst;
}

void print_march_odds(Sink& out, const MarchOdds& march) {
    if (march.route.empty()) {
        out.line(msg("Chance of victory: {}, since no route leads to the destination.", percent_words(0)),
                 Style::strong);
        if (march.premises.needs_two_way_roads) {
            out.line(looked_up(two_way_hint));
        }
    } else {
        print_route(out, ids_of(march.map, march.route));
        print_outcome_chances(out, march.odds);
        out.line(msg("Expected survivors: {}", mean_words(march.odds.expected_survivors)));
        print_histogram(out, march.odds);
        print_stop_odds(out, march.map, march.odds);
        out.line();
        print_method(out, march.odds);
    }
    print_rules(out, march.premises.rules, march.premises.overrides);
}

MapTable march_odds_table() {
    return {.status_field = "outcome",
            .text = {.columns = {msg("Map"), msg("Victory"), msg("Survivors"), msg("Fails at"), msg("Method"),
                                 msg("Route, or fault")}},
            .aligned_right = {1, 2},
            .csv_columns = {"map", "win", "stalemate", "expected_survivors", "likeliest_failure", "method",
                            "margin", "route", "error", "rules", "overrides", "warnings"}};
}

MapRow march_odds_row(const std::string& path, const MarchOdds& march) {
    const Odds& odds = march.odds;
    const std::vector<std::string> route = ids_of(march.map, march.route);
    const std::optional<std::string> failure = likeliest_failure(march.map, odds);
    const auto through_json = [&march](const Odds::Through& stop) {
        return Json{{"village", march.map.name(stop.village)}, {"through", stop.through}};
    };
    Json json{{"map", path}};
    json.update(odds_json(odds));
    json.update(
        {{"route", route}, {"stops", json_array(odds.stops, through_json)}, {"likeliest_failure", failure}});
    json.update(march.premises.json(std::nullopt));
    json.erase("run");
    add_method(json, odds);
    return {std::move(json),
            {win_words(odds), mean_words(odds.expected_survivors), failure.value_or(""),
             odds.method == OddsMethod::exact ? msg_as("method", "exact") : msg_as("method", "sampled"),
             route.empty() ? word_of(Outcome::unreachable) : route_words(route)},
            march.premises.warnings};
}

}  // namespace warcast::app
