#include "render/stats_table.hpp"

#include <set>

#include <warcast/events/words.hpp>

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

/// The names of a mixed line would not fit the column, and the table by race has them.
Message enemy_races_words(const db::BattleStats& battle) {
    std::set<std::string> races{battle.enemy_race};
    for (const NamedSquad& squad : battle.enemy_squads) {
        races.insert(squad.race);
    }
    return races.size() == 1 ? Message(battle.enemy_race) : plural("{} race", "{} races", races.size());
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
        battles.rows.push_back(
            account_row({Message(), Message(), enemy_races_words(battle)}, battle.theirs, false));
    }
    TextTable races = account_table(msg("By race"), {msg("Side"), msg("Race")});
    for (const db::RaceStats& race : stats.races) {
        const bool ambiguous = race.side == Side::theirs && stats.battles.size() > 1;
        races.rows.push_back(account_row({word_of(race.side), race.race}, race.account, ambiguous));
    }
    // A lone battle's table would say the same as its races'.
    return std::holds_alternative<Skirmish>(run.input) ? std::vector{races} : std::vector{battles, races};
}

}  // namespace warcast::app
