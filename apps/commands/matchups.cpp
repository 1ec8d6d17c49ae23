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
    bool decided = false;  ///< false if the battle passed the limit of turns

    /// None if no enemy fell.
    [[nodiscard]] std::optional<double> losses_per_enemy() const {
        const std::int64_t felled = skirmish.enemy_count - result.enemy_survivors;
        const auto losses = static_cast<double>(skirmish.count - result.survivors);
        return !decided || felled == 0 ? std::nullopt : std::optional(losses / static_cast<double>(felled));
    }

    [[nodiscard]] std::optional<std::string> winner() const {
        if (!decided || result.outcome == Outcome::stalemate) {
            return std::nullopt;
        }
        return result.outcome == Outcome::victory ? skirmish.race : skirmish.enemy_race;
    }
};

/// Each pair first gets a share of the turns, so that one which never repeats cannot starve the others.
/// A race whose plugin fails loses its rows, and the others keep theirs.
std::vector<Matchup> fight_all(Context& context, Skirmish skirmish) {
    std::vector<Matchup> matchups;
    for (const Race* ours : context.roster().races()) {
        for (const Race* theirs : context.roster().races()) {
            skirmish.race = ours->name();
            skirmish.enemy_race = theirs->name();
            if (ours != theirs) {
                matchups.push_back({skirmish});
            }
        }
    }
    std::set<std::string> faults;
    const auto fails = [&](Matchup& matchup, Meter& meter) {
        try {
            EventBus bus;
            matchup.result = fight(matchup.skirmish, context.roster(), bus, meter);
            matchup.decided = true;
        } catch (const LimitError&) {
            matchup.decided = false;
        } catch (const PluginError& error) {
            faults.insert(error.what());
            return true;
        }
        return false;
    };
    const std::int64_t share = limits::turns / (4 * std::ssize(matchups));
    std::erase_if(matchups, [&](Matchup& matchup) {
        Meter meter(share);
        return fails(matchup, meter);
    });
    Meter meter(limits::turns, show_progress);
    std::erase_if(matchups, [&](Matchup& matchup) { return !matchup.decided && fails(matchup, meter); });
    context.late_errors.assign(faults.begin(), faults.end());
    return matchups;
}

Json matchups_json(const std::vector<Matchup>& matchups, const std::vector<std::string>& overrides) {
    Json rows = Json::array();
    for (const Matchup& matchup : matchups) {
        const auto known = [&](std::int64_t number) { return matchup.decided ? Json(number) : Json(); };
        rows.push_back({{"race", matchup.skirmish.race},
                        {"enemy_race", matchup.skirmish.enemy_race},
                        {"outcome", matchup.decided ? name_of(matchup.result.outcome) : "undecided"},
                        {"winner", matchup.winner()},
                        {"survivors", known(matchup.result.survivors)},
                        {"enemy_survivors", known(matchup.result.enemy_survivors)},
                        {"turns", known(matchup.result.turns)},
                        {"losses_per_enemy", matchup.losses_per_enemy()},
                        {"overrides", overrides}});
    }
    return rows;
}

Table matchups_table(const std::vector<Matchup>& matchups) {
    Table table{.columns = {"Ours", "Theirs", "Winner", "With", "Our losses per enemy felled"}};
    for (const Matchup& matchup : matchups) {
        const auto winner = matchup.winner();
        const auto ratio = matchup.losses_per_enemy();
        table.rows.push_back(
            {matchup.skirmish.race, matchup.skirmish.enemy_race,
             winner.value_or(matchup.decided ? "stalemate" : "undecided"),
             winner ? Cell(matchup.result.survivors + matchup.result.enemy_survivors) : Cell(""),
             ratio ? Cell(*ratio) : Cell(matchup.decided ? "none felled" : "too many turns")});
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
        print_line(dump(matchups_json(all, context.arguments.values("--set"))));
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
