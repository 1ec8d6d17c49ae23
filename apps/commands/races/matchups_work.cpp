#include "commands/races/matchups_work.hpp"

#include <algorithm>
#include <map>

#include <warcast/base/parallel.hpp>

namespace warcast::service {
namespace {

std::vector<Matchup> every_pair(const MatchupsRequest& request, const Roster& roster) {
    std::vector<std::string> races = distinct_races(request.races, roster);
    if (races.size() == 1) {
        throw InputError(msg("--races needs two different races, and names only {}", races.front()));
    }
    if (races.empty()) {
        std::ranges::transform(roster.races(), std::back_inserter(races), &Race::name);
    }
    std::vector<Matchup> pairs;
    for (const std::string& ours : races) {
        for (const std::string& theirs : races) {
            if (ours != theirs) {
                pairs.push_back({{request.count, ours, request.count, theirs, request.rests, request.distance,
                                  request.rules}});
            }
        }
    }
    if (pairs.empty()) {
        throw InputError(msg("matchups needs two races: {}", roster.advice_words("")));
    }
    return pairs;
}

Odds odds_without_chance(const SkirmishResult& result) {
    const auto when = [&result](Outcome outcome, std::int64_t figure) {
        return result.outcome == outcome ? static_cast<double>(figure) : 0;
    };
    return {.win = when(Outcome::victory, 1),
            .stalemate = when(Outcome::stalemate, 1),
            .expected_survivors = when(Outcome::victory, result.survivors),
            .expected_enemy_survivors = when(Outcome::defeat, result.enemy_survivors)};
}

/// Fights the undecided pairs, each on the meter that `meter_for` gives, and drops those whose plugin fails.
void fight_undecided(std::vector<Matchup>& pairs, const Roster& roster,
                     const std::function<Meter&()>& meter_for, std::map<std::string, Message>& faults) {
    for (Matchup& pair : std::exchange(pairs, {})) {
        try {
            if (EventBus unheard; !pair.result && !pair.uses_chance) {
                pair.result = fight(pair.skirmish, roster, unheard, meter_for());
                pair.odds = odds_without_chance(*pair.result);
            }
        } catch (const NeedsDice&) {
            pair.uses_chance = true;
        } catch (const LimitError&) {
            pair.result.reset();
        } catch (const PluginError& error) {
            faults.try_emplace(error.what(), error.message());
            continue;
        }
        pairs.push_back(std::move(pair));
    }
}

/// Finds the odds of the pairs that use chance, and drops those whose plugin fails.
void weigh_chances(std::vector<Matchup>& pairs, const Environment& environment,
                   std::map<std::string, Message>& faults) {
    std::vector<Message> failures(pairs.size());
    const auto weigh = [&](std::size_t index, const Progress& progress) {
        Matchup& pair = pairs[index];
        try {
            // Rolled turns are played one by one, and each warrior who falls takes at least one.
            if (pair.uses_chance && pair.skirmish.count <= limits::turns) {
                pair.odds = odds_of(pair.skirmish, environment.roster, {.progress = progress});
            }
        } catch (const LimitError&) {
            pair.odds.reset();
        } catch (const PluginError& error) {
            failures[index] = error.message();
        }
    };
    for_each_in_parallel(pairs.size(), translatable("Working out the odds of each pair"),
                         environment.progress, weigh);

    auto failure = failures.begin();
    for (Matchup& pair : std::exchange(pairs, {})) {
        if (failure->empty()) {
            pairs.push_back(std::move(pair));
        } else {
            faults.try_emplace(failure->english(), *failure);
        }
        ++failure;
    }
}

}  // namespace

std::vector<std::string> distinct_races(const std::vector<std::string>& names, const Roster& roster) {
    std::vector<std::string> races;
    for (const std::string& name : names) {
        if (const std::string& own = roster.race(name).name(); std::ranges::find(races, own) == races.end()) {
            races.push_back(own);
        }
    }
    return races;
}

std::optional<double> Matchup::losses_per_enemy() const {
    constexpr double negligible = 1e-9;
    double lost = 0;
    double felled = 0;
    if (result) {
        lost = static_cast<double>(skirmish.count - result->survivors);
        felled = static_cast<double>(skirmish.enemy_count - result->enemy_survivors);
    } else if (odds && odds->stalemate < negligible) {
        lost = std::max(static_cast<double>(skirmish.count) - odds->expected_survivors, 0.0);
        felled = static_cast<double>(skirmish.enemy_count) - odds->expected_enemy_survivors;
    }
    const double left_out = result ? 0 : negligible * static_cast<double>(skirmish.enemy_count);
    return felled > left_out ? std::optional(lost / felled) : std::nullopt;
}

std::optional<std::string> Matchup::winner() const {
    if (!result || result->outcome == Outcome::stalemate) {
        return std::nullopt;
    }
    return result->outcome == Outcome::victory ? skirmish.race : skirmish.enemy_race;
}

Matchups matchups(const MatchupsRequest& request, const Environment& environment) {
    const Roster& roster = environment.roster;
    Matchups all{request, roster.overrides(), every_pair(request, roster)};
    std::map<std::string, Message> faults;

    // Each pair first gets a share of the turns, so that one which never repeats cannot starve the others.
    const std::int64_t share = request.turn_limit / (4 * std::ssize(all.pairs));
    Meter meter;
    fight_undecided(
        all.pairs, roster, [&]() -> Meter& { return meter = Meter(share, environment.progress); }, faults);
    meter = Meter(request.turn_limit, environment.progress);
    fight_undecided(all.pairs, roster, [&]() -> Meter& { return meter; }, faults);
    weigh_chances(all.pairs, environment, faults);

    for (const auto& [english, fault] : faults) {
        all.faults.push_back(fault);
    }
    return all;
}

}  // namespace warcast::service
