#include "commands/log/stats_view.hpp"

#include <fmt/format.h>

#include <warcast/events/words.hpp>

#include "render/lines.hpp"
#include "render/run_words.hpp"

namespace warcast::app {
namespace {

TextTable account_table(Message title, std::vector<Message> first_columns) {
    first_columns.insert(first_columns.end(), {msg("Turns"), msg("Blows"), msg("Misses"), msg("Damage"),
                                               msg("Losses"), msg("Best unit")});
    return {std::move(title), std::move(first_columns)};
}

Message best_unit_words(const db::BestUnit& best, bool name_battle) {
    const std::string unit = std::to_string(best.unit);
    return name_battle ? msg("#{} of battle {} felled {}", unit, std::to_string(best.battle), best.felled)
                       : msg("#{} felled {}", unit, best.felled);
}

std::vector<TextCell> account_row(std::vector<TextCell> cells, const db::Account& account, bool name_battle) {
    cells.insert(cells.end(),
                 {account.turns(), account.blows, account.misses, sum_cell<TextCell>(account.damage),
                  account.losses, account.best ? best_unit_words(*account.best, name_battle) : Message()});
    return cells;
}

Json cell_json(const Cell& cell) {
    return std::visit([](const auto& value) { return Json(value); }, cell);
}

Json account_json(const db::Account& account) {
    Json best;
    if (const auto& unit = account.best) {
        best = {{"unit", unit->unit},
                {"battle", unit->battle},
                {"felled", unit->felled},
                {"damage", cell_json(sum_cell(unit->damage))}};
    }
    return {{"turns", account.turns()},
            {"blows", account.blows},
            {"misses", account.misses},
            {"holds", account.holds},
            {"damage", cell_json(sum_cell(account.damage))},
            {"losses", account.losses},
            {"best_unit", best}};
}

std::vector<TextCell> totals_row(const Message& command, const Message& outcome,
                                 const service::Totals& totals) {
    return {command,
            outcome,
            totals.runs,
            sum_cell<TextCell>(totals.events),
            sum_cell<TextCell>(totals.turns),
            sum_cell<TextCell>(totals.fainted)};
}

Json with_totals(Json first, const service::Totals& totals) {
    first.update({{"runs", totals.runs},
                  {"events", cell_json(sum_cell(totals.events))},
                  {"turns", cell_json(sum_cell(totals.turns))},
                  {"fainted", cell_json(sum_cell(totals.fainted))}});
    return first;
}

}  // namespace

std::vector<TextTable> stats_tables(const db::Run& run, const db::RunStats& stats, const Language& language) {
    if (stats.battles.empty()) {
        std::vector<TextTable> tables;
        tables.reserve(run.summary.tables.size());
        for (const Table& table : run.summary.tables) {
            tables.push_back(recognised(table, language, game_of(run)));
        }
        return tables;
    }
    TextTable battles = account_table(msg("By battle"), {msg("Battle"), msg("Village"), msg("Side")});
    for (const db::BattleStats& battle : stats.battles) {
        battles.rows.push_back(
            account_row({battle.battle, battle.village, word_of(Side::ours)}, battle.ours, false));
        battles.rows.push_back(account_row({Message(), Message(), battle.enemy_race}, battle.theirs, false));
    }
    TextTable races = account_table(msg("By race"), {msg("Side"), msg("Race")});
    for (const db::RaceStats& race : stats.races) {
        const bool ambiguous = race.side == Side::theirs && stats.battles.size() > 1;
        races.rows.push_back(account_row({word_of(race.side), race.race}, race.account, ambiguous));
    }
    // A lone battle's table would say the same as its races'.
    return std::holds_alternative<Skirmish>(run.input) ? std::vector{races} : std::vector{battles, races};
}

Json stats_json(const db::Run& run, const db::RunStats& stats) {
    Json json{{"run", run.id},
              {"time", run.time},
              {"command", run.command},
              {"events", run.counts.events},
              {"turns", run.counts.turns},
              {"fainted", run.counts.fainted},
              {"battles", Json::array()},
              {"races", Json::array()}};
    const Json summary = Json::parse(to_json(run.summary));
    json.update(summary);
    json.erase("figures");  // it goes last, after the older fields
    for (const db::BattleStats& battle : stats.battles) {
        json["battles"].push_back({{"battle", battle.battle},
                                   {"village", battle.village},
                                   {"enemy_race", battle.enemy_race},
                                   {"outcome", name_of(battle.outcome)},
                                   {"turns", battle.ours.turns() + battle.theirs.turns()},
                                   {"ours", account_json(battle.ours)},
                                   {"theirs", account_json(battle.theirs)}});
    }
    for (const db::RaceStats& race : stats.races) {
        json["races"]
            .emplace_back(Json{{"side", name_of(race.side)}, {"race", race.race}})
            .update(account_json(race.account));
    }
    if (const auto seed = run.any_seed()) {
        json["seed"] = std::to_string(*seed);
    }
    if (summary.contains("figures")) {
        json["figures"] = summary["figures"];
    }
    return json;
}

void print_stats(Sink& out, const service::Analysis& analysis) {
    const db::Run& run = analysis.run;
    out.line(msg("Run {}: {} {}", std::to_string(run.id), run.command, subject_words(run, out.language())),
             Style::strong);
    out.line(headline_words(analysis, out.language()));
    const Message events = events_words(run.counts.events);
    const Message fainted = plural("{} fainted", "{} fainted", run.counts.fainted);
    out.line(run.is_game() ? events : joined({events, turns_words(run.counts.turns), fainted}, ", "));
    if (run.seed) {
        print_seed(out, *run.seed);
    }
    for (const TextTable& table : stats_tables(run, analysis.stats, out.language())) {
        out.line();
        print_table(out, table);
    }
}

void print_totals(Sink& out, const service::LogTotals& log) {
    TextTable table{
        log.path.string(),
        {msg("Command"), msg("Outcome"), msg("Runs"), msg("Events"), msg("Turns"), msg("Fainted")}};
    for (const auto& [key, totals] : log.groups) {
        const db::HistoryEntry group{.command = key.first, .outcome = key.second};
        table.rows.push_back(totals_row(group.command, outcome_words(group, out.language()), totals));
    }
    table.rows.push_back(totals_row(msg_as("commands", "all"), {}, log.all));
    print_table(out, table);
}

Json totals_json(const service::LogTotals& log) {
    Json json = with_totals({{"log", log.path.string()}}, log.all);
    json["groups"] = Json::array();
    for (const auto& [key, totals] : log.groups) {
        json["groups"].push_back(with_totals({{"command", key.first}, {"outcome", key.second}}, totals));
    }
    return json;
}

std::string build_text(const db::PluginStamp& stamp) {
    return fmt::format("{} ({:.8})", stamp.version, stamp.hash);
}

Json build_json(const std::optional<db::PluginStamp>& stamp) {
    return stamp ? Json{{"version", stamp->version}, {"hash", stamp->hash}} : Json();
}

}  // namespace warcast::app
