#include "views/stats_view.hpp"

#include <fmt/format.h>

namespace warcast::cli {
namespace {

Table account_table(std::string title, std::vector<std::string> first_columns) {
    first_columns.insert(first_columns.end(), {"Turns", "Blows", "Misses", "Damage", "Losses", "Best unit"});
    return {std::move(title), std::move(first_columns)};
}

std::vector<Cell> account_row(std::vector<Cell> cells, const db::Account& account, bool name_battle) {
    std::string best;
    if (account.best) {
        best = fmt::format("#{}{} felled {}", account.best->unit,
                           name_battle ? fmt::format(" of battle {}", account.best->battle) : "",
                           grouped(account.best->felled));
    }
    cells.insert(cells.end(), {account.turns(), account.blows, account.misses, sum_cell(account.damage),
                               account.losses, best});
    return cells;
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

}  // namespace

Cell sum_cell(db::Sum sum) {
    return sum < 9e18L ? Cell(static_cast<std::int64_t>(sum)) : Cell(static_cast<double>(sum));
}

Json cell_json(const Cell& cell) {
    return std::visit([](const auto& value) { return Json(value); }, cell);
}

std::vector<Table> stats_tables(const db::Run& run, const db::RunStats& stats) {
    if (stats.battles.empty()) {
        return run.summary.tables;
    }
    Table battles = account_table("By battle", {"Battle", "Village", "Side"});
    for (const db::BattleStats& battle : stats.battles) {
        battles.rows.push_back(account_row({battle.battle, battle.village, "ours"}, battle.ours, false));
        battles.rows.push_back(account_row({"", "", battle.enemy_race}, battle.theirs, false));
    }
    Table races = account_table("By race", {"Side", "Race"});
    for (const db::RaceStats& race : stats.races) {
        const bool ambiguous = race.side == Side::theirs && stats.battles.size() > 1;
        races.rows.push_back(
            account_row({std::string(name_of(race.side)), race.race}, race.account, ambiguous));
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
    json.update(Json::parse(to_json(run.summary)));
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
    return json;
}

std::string build_text(const db::PluginStamp& stamp) {
    return fmt::format("{} ({:.8})", stamp.version, stamp.hash);
}

Json build_json(const std::optional<db::PluginStamp>& stamp) {
    return stamp ? Json{{"version", stamp->version}, {"hash", stamp->hash}} : Json();
}

}  // namespace warcast::cli
