#include "commands/log/stats.hpp"

#include <map>

#include <warcast/army/lineup_json.hpp>
#include <warcast/events/words.hpp>

#include "commands/commands.hpp"
#include "engine/context.hpp"
#include "render/lines.hpp"
#include "render/run_words.hpp"
#include "render/stats_table.hpp"

namespace warcast::app {
namespace {

struct Totals {
    std::int64_t runs = 0;
    db::Sum events = 0;
    db::Sum turns = 0;
    db::Sum fainted = 0;
};

struct LogTotals {
    std::filesystem::path path;
    Totals all;
    std::map<std::pair<std::string, std::string>, Totals> groups;  ///< by command and outcome
};

LogTotals sum_log(const db::EventLog& log) {
    LogTotals sums{.path = log.path()};
    for (const db::HistoryEntry& entry : log.history()) {
        for (Totals* totals : {&sums.all, &sums.groups[{entry.command, entry.outcome}]}) {
            ++totals->runs;
            totals->events += static_cast<db::Sum>(entry.counts.events);
            totals->turns += static_cast<db::Sum>(entry.counts.turns);
            totals->fainted += static_cast<db::Sum>(entry.counts.fainted);
        }
    }
    return sums;
}

Json account_json(const db::Account& account) {
    Json best;
    if (const auto& unit = account.best) {
        best = {{"unit", unit->unit},
                {"battle", unit->battle},
                {"felled", unit->felled},
                {"damage", sum_cell<Json>(unit->damage)}};
    }
    return {{"turns", account.turns()},
            {"blows", account.blows},
            {"misses", account.misses},
            {"holds", account.holds},
            {"damage", sum_cell<Json>(account.damage)},
            {"losses", account.losses},
            {"best_unit", best}};
}

std::vector<TextCell> totals_row(const Message& command, const Message& outcome, const Totals& totals) {
    return {command,
            outcome,
            totals.runs,
            sum_cell<TextCell>(totals.events),
            sum_cell<TextCell>(totals.turns),
            sum_cell<TextCell>(totals.fainted)};
}

Json with_totals(Json first, const Totals& totals) {
    first.update({{"runs", totals.runs},
                  {"events", sum_cell<Json>(totals.events)},
                  {"turns", sum_cell<Json>(totals.turns)},
                  {"fainted", sum_cell<Json>(totals.fainted)}});
    return first;
}

void print_stats(Sink& out, const db::EventLog& log, const db::Run& run, const db::RunStats& stats) {
    out.line(msg("Run {}: {} {}", std::to_string(run.id), run.command, subject_words(run, out.language())),
             Style::strong);
    out.line(headline_words(log, run, out.language()));
    const Message events = events_words(run.counts.events);
    const Message fainted = plural("{} fainted", "{} fainted", run.counts.fainted);
    out.line(run.is_game() ? events : joined({events, turns_words(run.counts.turns), fainted}, ", "));
    if (run.seed) {
        print_seed(out, *run.seed);
    }
    for (const TextTable& table : stats_tables(run, stats, out.language())) {
        out.line();
        print_table(out, table);
    }
}

void print_totals(Sink& out, const LogTotals& log) {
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

Json totals_json(const LogTotals& log) {
    Json json = with_totals({{"log", log.path.string()}}, log.all);
    json["groups"] = Json::array();
    for (const auto& [key, totals] : log.groups) {
        json["groups"].push_back(with_totals({{"command", key.first}, {"outcome", key.second}}, totals));
    }
    return json;
}

Exit show_stats(Context& context) {
    Sink& out = context.out();
    if (const auto word = context.arguments.value("RUN")) {
        const db::Run run = context.run(*word);
        const db::RunStats stats = db::analyse(context.log(), run, context.progress());
        context.json() ? out.write_line(dump(stats_json(run, stats)))
                       : print_stats(out, context.log(), run, stats);
    } else {
        const LogTotals totals = sum_log(context.log());
        context.json() ? out.write_line(dump(totals_json(totals))) : print_totals(out, totals);
    }
    return Exit::answered;
}

}  // namespace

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
        add_unless_empty(json["battles"].back(), "enemy_squads", battle.enemy_squads);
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

Command stats_command() {
    return {
        .name = "stats",
        .summary = translatable("Count a run's blows and losses, or sum the whole log"),
        .example = "warcast stats last\nwarcast stats",
        .options = {{.name = "RUN", .help = translatable("A run's id, or last; without it, the whole log")}},
        .run = show_stats};
}

}  // namespace warcast::app
