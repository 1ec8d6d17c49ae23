#include <set>

#include <fmt/format.h>

#include <warcast/base/json.hpp>
#include <warcast/battle/skirmish.hpp>

#include "cli/campaigns.hpp"
#include "commands/commands.hpp"
#include "views/narrator.hpp"
#include "views/table.hpp"

namespace warcast::cli {
namespace {

struct Matchup {
    Skirmish skirmish;
    SkirmishResult result;

    /// None if no enemy fell.
    [[nodiscard]] std::optional<double> losses_per_enemy() const {
        const std::int64_t felled = skirmish.enemy_count - result.enemy_survivors;
        const auto losses = static_cast<double>(skirmish.count - result.survivors);
        return felled == 0 ? std::nullopt : std::optional(losses / static_cast<double>(felled));
    }

    [[nodiscard]] std::optional<std::string> winner() const {
        if (result.outcome == Outcome::stalemate) {
            return std::nullopt;
        }
        return result.outcome == Outcome::victory ? skirmish.race : skirmish.enemy_race;
    }
};

/// A race whose plugin fails loses its rows, and the others keep theirs.
std::vector<Matchup> fight_all(Context& context, Skirmish skirmish) {
    std::vector<Matchup> matchups;
    std::set<std::string> faults;
    Meter meter(limits::turns, show_progress);
    for (const Race* ours : context.roster().races()) {
        for (const Race* theirs : context.roster().races()) {
            skirmish.race = ours->name();
            skirmish.enemy_race = theirs->name();
            try {
                if (EventBus bus; ours != theirs) {
                    matchups.push_back({skirmish, fight(skirmish, context.roster(), bus, meter)});
                }
            } catch (const PluginError& error) {
                faults.insert(error.what());
            }
        }
    }
    context.late_errors.assign(faults.begin(), faults.end());
    return matchups;
}

Json matchups_json(const std::vector<Matchup>& matchups) {
    Json rows = Json::array();
    for (const Matchup& matchup : matchups) {
        rows.push_back({{"race", matchup.skirmish.race},
                        {"enemy_race", matchup.skirmish.enemy_race},
                        {"outcome", name_of(matchup.result.outcome)},
                        {"winner", matchup.winner()},
                        {"survivors", matchup.result.survivors},
                        {"enemy_survivors", matchup.result.enemy_survivors},
                        {"turns", matchup.result.turns},
                        {"losses_per_enemy", matchup.losses_per_enemy()}});
    }
    return rows;
}

Table matchups_table(const std::vector<Matchup>& matchups) {
    Table table{.columns = {"Ours", "Theirs", "Winner", "With", "Our losses per enemy felled"}};
    for (const Matchup& matchup : matchups) {
        const auto winner = matchup.winner();
        const auto ratio = matchup.losses_per_enemy();
        table.rows.push_back(
            {matchup.skirmish.race, matchup.skirmish.enemy_race, winner.value_or("stalemate"),
             winner ? Cell(matchup.result.survivors + matchup.result.enemy_survivors) : Cell(""),
             ratio ? Cell(*ratio) : Cell("none felled")});
    }
    return table;
}

Exit matchups(Context& context) {
    const std::int64_t count = context.arguments.integer("--count", 1, limits::warriors).value_or(1000);
    const Skirmish each{.count = count,
                        .enemy_count = count,
                        .rests = context.arguments.integer("--rests", 0, limits::rests).value_or(0),
                        .distance = distance_of(context.arguments)};
    if (context.roster().races().size() < 2) {
        throw InputError("matchups needs two races: " + context.roster().advice_on(""));
    }
    const std::vector<Matchup> all = fight_all(context, each);
    if (context.json()) {
        print_line(dump(matchups_json(all)));
        return Exit::answered;
    }
    print_table(matchups_table(all));
    const std::string rests = each.rests == 0 ? "" : " after " + counted(each.rests, "rest");
    print_rules(
        fmt::format("{} a side, ours move first{}, {}", grouped(count), rests, describe(each.distance)),
        context.arguments.values("--set"));
    return Exit::answered;
}

}  // namespace

Command matchups_command() {
    return {.name = "matchups",
            .summary = "Fight every race against every other",
            .example = "warcast matchups\nwarcast matchups --rests 1 --set Wrives.damage=40",
            .options = {{.name = "--count", .value = "N", .help = "Warriors a side; 1000 by default"},
                        {.name = "--rests", .value = "N", .help = "Our army rests N times first"},
                        distance_option()},
            .run = matchups};
}

}  // namespace warcast::cli
