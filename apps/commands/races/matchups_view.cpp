#include "commands/races/matchups_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>

#include <warcast/battle/skirmish_words.hpp>
#include <warcast/events/words.hpp>

#include "render/chance.hpp"
#include "render/lines.hpp"

namespace warcast::app {
namespace {

bool has_odds_of_dice(const Matchup& pair) { return pair.uses_chance && pair.odds; }

/// The chance of the pair's likeliest outcome.
Message likeliest_chance_words(const Matchup& pair) {
    const auto likeliest = pair.likeliest();
    if (!likeliest) {
        return {};
    }
    const auto [victory, defeat, stalemate] = pair.odds->possible;
    const bool can_fail = std::ranges::count(std::array{victory, defeat, stalemate}, true) > 1;
    return chance_words({likeliest->chance, true, can_fail}, *pair.odds);
}

void print_matchup_rules(Sink& out, const Matchups& matchups) {
    const MatchupsRequest& request = matchups.request;
    const Message distance = with_departures(distance_words(request.distance), departures(request.rules));
    print_rules(out,
                request.rests == 0 ? msg("{} a side, ours move first, {}", request.count, distance)
                                   : msg("{} a side, ours move first after {}, {}", request.count,
                                         plural("{} rest", "{} rests", request.rests), distance),
                matchups.overrides);
}

Message matchup_result_words(const Matchup& pair) {
    const auto likeliest = pair.likeliest();
    if (!likeliest) {
        return msg("undecided: too many turns");
    }
    if (likeliest->outcome == Outcome::stalemate) {
        return word_of(Outcome::stalemate);
    }
    const std::string& winner =
        likeliest->outcome == Outcome::victory ? pair.skirmish.race : pair.skirmish.enemy_race;
    const std::int64_t left = std::llround(likeliest->survivors);
    if (likeliest->survivors == 0) {
        return msg("{} win, as both sides fall", winner);
    }
    return pair.uses_chance
               ? plural("{1} win with about {0} left", "{1} win with about {0} left", left, winner)
               : plural("{1} win with {0} left", "{1} win with {0} left", left, winner);
}

TextCell losses_cell(const Matchup& pair) {
    if (const auto ratio = pair.losses_per_enemy()) {
        return *ratio;
    }
    return pair.result || (pair.odds && pair.odds->stalemate == 0) ? msg("none felled") : Message();
}

Json matchup_json(const Matchup& pair, const std::vector<std::string>& overrides) {
    const auto known = [](const auto& part, auto figure) { return part ? Json(*part.*figure) : Json(); };
    const Json without_result = pair.odds ? Json() : Json("undecided");
    return {{"race", pair.skirmish.race},
            {"enemy_race", pair.skirmish.enemy_race},
            {"outcome", pair.result ? Json(name_of(pair.result->outcome)) : without_result},
            {"winner", pair.winner()},
            {"survivors", known(pair.result, &SkirmishResult::survivors)},
            {"enemy_survivors", known(pair.result, &SkirmishResult::enemy_survivors)},
            {"turns", known(pair.result, &SkirmishResult::turns)},
            {"losses_per_enemy", pair.losses_per_enemy()},
            {"overrides", overrides},
            {"rules", rules_words(pair.skirmish).english()},
            {"win", known(pair.odds, &Odds::win)},
            {"stalemate", known(pair.odds, &Odds::stalemate)},
            {"expected_survivors", known(pair.odds, &Odds::expected_survivors)},
            {"expected_enemy_survivors", known(pair.odds, &Odds::expected_enemy_survivors)},
            {"method", pair.odds ? Json(name_of(pair.odds->method)) : Json()},
            {"error", known(pair.odds, &Odds::error)}};
}

Cell matchup_cell(const Json& value) {
    if (value.is_number()) {
        return value.is_number_float() ? Cell(value.get<double>()) : Cell(value.get<std::int64_t>());
    }
    if (value.is_array()) {
        return joined(value.get<std::vector<std::string>>(), " ").english();
    }
    return value.is_null() ? "" : value.get<std::string>();
}

/// Says how the race of the row fares.
Message grid_cell_words(const Matchup* pair) {
    const auto likeliest = pair == nullptr ? std::nullopt : pair->likeliest();
    if (!likeliest) {
        return msg("undecided");
    }
    const Message word =
        std::array{msg_as("grid", "win"), msg_as("grid", "lose"), word_of(Outcome::stalemate)}.at(
            static_cast<std::size_t>(likeliest->outcome));
    const std::int64_t percent = std::llround(100 * likeliest->chance);
    if (pair->odds->method == OddsMethod::sampled) {
        return verbatim("{} ~{}%", word, percent);
    }
    return percent < 100 ? verbatim("{} {}%", word, percent) : word;
}

Json grid_cell_json(const Matchup* pair) {
    const auto likeliest = pair == nullptr ? std::nullopt : pair->likeliest();
    if (!likeliest) {
        return nullptr;
    }
    return {{"outcome", name_of(likeliest->outcome)},
            {"chance", likeliest->chance},
            {"winners_left", likeliest->survivors},
            {"uses_chance", pair->uses_chance},
            {"method", name_of(pair->odds->method)}};
}

/// Where the races' names would not fit above the columns, the races go by number.
void number_if_too_wide(const Sink& out, TextTable& grid) {
    constexpr std::size_t gutter = 2;
    std::size_t width = 0;
    for (std::size_t column = 0; column < grid.columns.size(); ++column) {
        std::size_t widest = display_width(out.words(grid.columns[column]));
        for (const std::vector<TextCell>& row : grid.rows) {
            widest = std::max(widest, display_width(out.words(cell_words(row[column]))));
        }
        width += widest + gutter;
    }
    for (std::size_t place = 1; width > out.display().width + gutter && place < grid.columns.size();
         ++place) {
        grid.rows[place - 1].front() =
            verbatim(place < 10 && grid.rows.size() >= 10 ? " {} {}" : "{} {}", place, grid.columns[place]);
        grid.columns[place] = numeral(place);
    }
}

void print_outliers(Sink& out, const Matchups& matchups) {
    for (const auto& [race, either_way] : outliers(matchups, Beats::all)) {
        out.line(either_way ? msg("{} beat all the others, whoever moves first.", race)
                            : msg("{} beat all the others when they move first.", race),
                 Style::strong);
    }
    for (const auto& [race, either_way] : outliers(matchups, Beats::none)) {
        out.line(either_way ? msg("{} beat none of the others, whoever moves first.", race)
                            : msg("{} beat none of the others when they move first.", race),
                 Style::strong);
    }
}

Json outlier_json(const Outlier& outlier) {
    return {{"race", outlier.race}, {"either_way", outlier.either_way}};
}

}  // namespace

void print_matchups(Sink& out, const Matchups& matchups) {
    constexpr std::size_t chance_column = 3;
    const bool dice = std::ranges::any_of(matchups.pairs, has_odds_of_dice);
    TextTable table{.columns = {msg("Ours"), msg("Theirs"), dice ? msg("Likeliest result") : msg("Result")}};
    if (dice) {
        table.columns.push_back(msg("Chance"));
    }
    table.columns.push_back(msg("Our losses per enemy felled"));
    for (const Matchup& pair : matchups.pairs) {
        table.rows.push_back({pair.skirmish.race, pair.skirmish.enemy_race, matchup_result_words(pair)});
        if (dice) {
            table.rows.back().emplace_back(likeliest_chance_words(pair));
        }
        table.rows.back().push_back(losses_cell(pair));
    }
    if (dice) {
        align_right(out, table, {chance_column});
    }
    print_table(out, table);
    if (std::ranges::any_of(matchups.pairs, [](const Matchup& pair) {
            return pair.odds && pair.odds->method == OddsMethod::sampled;
        })) {
        print_hanging(out, "",
                      msg("A range of chances was sampled, since exact odds would take too long. It holds at "
                          "95% confidence."));
    }
    print_matchup_rules(out, matchups);
}

Json matchups_json(const Matchups& matchups) {
    return json_array(matchups.pairs,
                      [&](const Matchup& pair) { return matchup_json(pair, matchups.overrides); });
}

Table matchups_table(const Matchups& matchups) {
    Table table;
    const Json blank = matchup_json({}, {});
    for (const auto& field : blank.items()) {
        table.columns.push_back(field.key());
    }
    for (const Json& pair : matchups_json(matchups)) {
        std::transform(pair.begin(), pair.end(), std::back_inserter(table.rows.emplace_back()), matchup_cell);
    }
    return table;
}

void print_matchup_grid(Sink& out, const Matchups& matchups) {
    const std::vector<std::string> races = matchups.races();
    TextTable grid{msg("How the race of each row fares when it moves first"), {Message()}};
    for (const std::string& race : races) {
        grid.columns.emplace_back(race);
        grid.rows.push_back({race});
        for (const std::string& other : races) {
            grid.rows.back().emplace_back(race == other ? verbatim("-")
                                                        : grid_cell_words(matchups.find(race, other)));
        }
    }
    number_if_too_wide(out, grid);
    print_unwrapped(out, grid);
    out.line();
    print_outliers(out, matchups);
    if (std::ranges::any_of(matchups.pairs, has_odds_of_dice)) {
        print_hanging(out, "",
                      msg("Where dice are rolled, a cell gives the likeliest outcome, and its chance unless "
                          "that rounds to 100%. A chance with ~ was sampled."));
    }
    print_matchup_rules(out, matchups);
}

Json matchup_grid_json(const Matchups& matchups) {
    const std::vector<std::string> races = matchups.races();
    const auto row_json = [&](const std::string& race) {
        return json_array(
            races, [&](const std::string& other) { return grid_cell_json(matchups.find(race, other)); });
    };
    return {{"races", races},
            {"grid", json_array(races, row_json)},
            {"beats_all", json_array(outliers(matchups, Beats::all), outlier_json)},
            {"beats_none", json_array(outliers(matchups, Beats::none), outlier_json)}};
}

Table matchup_grid_table(const Matchups& matchups) {
    const std::vector<std::string> races = matchups.races();
    Table grid{.columns = {"race"}};
    for (const std::string& race : races) {
        grid.columns.push_back(race);
        grid.rows.push_back({race});
        for (const std::string& other : races) {
            const Matchup* pair = matchups.find(race, other);
            grid.rows.back().push_back(pair != nullptr && pair->odds ? Cell(pair->odds->win) : Cell());
        }
    }
    return grid;
}

}  // namespace warcast::app
