#include <algorithm>
#include <cmath>

#include <warcast/balance/matchups.hpp>
#include <warcast/base/json.hpp>
#include <warcast/battle/skirmish_words.hpp>
#include <warcast/events/words.hpp>

#include "commands/commands.hpp"
#include "commands/common/idle_flags.hpp"
#include "commands/common/rule_options.hpp"
#include "engine/context.hpp"
#include "render/chance.hpp"
#include "render/lines.hpp"

namespace warcast::app {
namespace {

TextCell losses_cell(const Matchup& pair) {
    const auto ratio = pair.losses_per_enemy();
    if (ratio) {
        return *ratio;
    }
    return pair.result || pair.odds->stalemate == 0 ? msg("none felled") : Message();
}

/// The likeliest outcome, and the mean of the winner's survivors when it comes about.
std::vector<TextCell> row_with_chance(const Matchup& pair) {
    const Skirmish& skirmish = pair.skirmish;
    const Odds& odds = *pair.odds;
    const double defeat = 1 - odds.win - odds.stalemate;
    if (odds.stalemate > std::max(odds.win, defeat)) {
        return {skirmish.race, skirmish.enemy_race, verbatim("{}*", word_of(Outcome::stalemate)), {}, {}};
    }
    const bool ours = odds.win >= defeat;
    const double survivors =
        ours ? odds.expected_survivors / odds.win : odds.expected_enemy_survivors / defeat;
    return {skirmish.race, skirmish.enemy_race, verbatim("{}*", ours ? skirmish.race : skirmish.enemy_race),
            std::int64_t{std::llround(survivors)}, losses_cell(pair)};
}

std::vector<TextCell> matchup_row(const Matchup& pair) {
    const Skirmish& skirmish = pair.skirmish;
    if (pair.uses_chance && pair.odds) {
        return row_with_chance(pair);
    }
    if (!pair.result) {
        return {skirmish.race, skirmish.enemy_race, msg("undecided"), {}, msg("too many turns")};
    }
    const auto winner = pair.winner();
    return {skirmish.race, skirmish.enemy_race, winner ? Message(*winner) : word_of(Outcome::stalemate),
            winner ? TextCell(pair.result->survivors + pair.result->enemy_survivors) : TextCell(),
            losses_cell(pair)};
}

void add_chance_column(const Sink& out, TextTable& table, const std::vector<Matchup>& pairs) {
    table.columns.push_back(msg("We win"));
    for (std::size_t row = 0; row < pairs.size(); ++row) {
        const std::optional<Odds>& odds = pairs[row].odds;
        const bool sampled = odds && odds->method == OddsMethod::sampled;
        table.rows[row].emplace_back(odds ? verbatim(sampled ? "{} ~" : "{}", win_words(*odds)) : Message());
    }
    align_right(out, table, {table.columns.size() - 1});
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

Json matchups_json(const Matchups& matchups) {
    return json_array(matchups.pairs,
                      [&](const Matchup& pair) { return matchup_json(pair, matchups.overrides); });
}

void print_matchups_csv(Sink& out, const Matchups& matchups) {
    Table table;
    const Json blank = matchup_json({}, {});
    for (const auto& field : blank.items()) {
        table.columns.push_back(field.key());
    }
    for (const Json& pair : matchups_json(matchups)) {
        std::transform(pair.begin(), pair.end(), std::back_inserter(table.rows.emplace_back()), matchup_cell);
    }
    print_csv(out, table);
}

void print_matchups(Sink& out, const Matchups& matchups) {
    const std::vector<Matchup>& pairs = matchups.pairs;
    TextTable table{.columns = {msg("Ours"), msg("Theirs"), msg("Winner"), msg("With"),
                                msg("Our losses per enemy felled")}};
    std::ranges::transform(pairs, std::back_inserter(table.rows), matchup_row);
    const bool chance =
        std::ranges::any_of(pairs, [](const auto& pair) { return pair.uses_chance && pair.odds; });
    if (chance) {
        add_chance_column(out, table, pairs);
    }
    print_table(out, table);
    if (chance) {
        out.line(msg("* Dice are rolled: this is the likeliest outcome, and its figures are means."));
    }
    if (std::ranges::any_of(
            pairs, [](const auto& pair) { return pair.odds && pair.odds->method == OddsMethod::sampled; })) {
        out.line(msg("~ Sampled, since exact odds would take too long: the range holds at 95% confidence."));
    }

    const MatchupsRequest& request = matchups.request;
    const Message distance = with_departures(distance_words(request.distance), departures(request.rules));
    print_rules(out,
                request.rests == 0 ? msg("{} a side, ours move first, {}", request.count, distance)
                                   : msg("{} a side, ours move first after {}, {}", request.count,
                                         plural("{} rest", "{} rests", request.rests), distance),
                matchups.overrides);
}

Exit run_matchups(Context& context) {
    MatchupsRequest request;
    request.count = context.arguments.integer("--count", 1, limits::warriors).value_or(request.count);
    request.rests = rests_of(context.arguments);
    request.distance = distance_of(context.arguments);
    request.rules = battle_rules_of(context);
    request.races = context.arguments.list("--races").value_or(request.races);
    const bool csv = context.csv();
    const Matchups all = matchups(request, context.roster(), context.workers());
    context.late_errors = all.faults;
    notice_idle_settings(context, request.races);
    if (context.json()) {
        context.out().write_line(dump(matchups_json(all)));
    } else {
        csv ? print_matchups_csv(context.out(), all) : print_matchups(context.out(), all);
    }
    return Exit::answered;
}

}  // namespace

Command matchups_command() {
    return {.name = "matchups",
            .summary = translatable("Fight every race against every other"),
            .example = "warcast matchups\nwarcast matchups --rests 1 --set Wrives.damage=40",
            .options = {{.name = "--count",
                         .value = "N",
                         .help = translatable("Warriors a side; 1000 by default")},
                        rests_option(),
                        distance_option(),
                        rule_option(),
                        {.name = "--races", .value = "A,B", .help = translatable("Only these races")},
                        csv_option()},
            .run = run_matchups};
}

}  // namespace warcast::app
