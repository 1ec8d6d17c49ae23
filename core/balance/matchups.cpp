#include <algorithm>
#include <map>

#include <warcast/balance/matchups.hpp>

namespace warcast {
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

/// Catches what only concerns one pair: a limit leaves it undecided, and a plugin's error becomes its fault.
void try_pair(Matchup& pair, const std::function<void()>& work) {
    try {
        work();
    } catch (const NeedsDice&) {
        pair.uses_chance = true;
    } catch (const LimitError&) {
        pair.odds.reset();
    } catch (const PluginError& error) {
        pair.fault = error.message();
    }
}

void fight_if_undecided(Matchup& pair, const Roster& roster, Meter& meter) {
    if (EventBus unheard; !pair.result && !pair.uses_chance && pair.fault.empty()) {
        try_pair(pair, [&] {
            pair.result = fight(pair.skirmish, roster, unheard, meter);
            pair.odds = odds_without_chance(*pair.result);
        });
    }
}

void weigh_chances(Matchup& pair, const Roster& roster, const Progress& progress) {
    // Rolled turns are played one by one, and each warrior who falls takes at least one.
    if (pair.uses_chance && pair.skirmish.count <= limits::turns) {
        try_pair(pair, [&] { pair.odds = odds_of(pair.skirmish, roster, {.progress = progress}); });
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

std::optional<Likeliest> Matchup::likeliest() const {
    if (!odds) {
        return std::nullopt;
    }
    const double defeat = 1 - odds->win - odds->stalemate;
    if (odds->stalemate > std::max(odds->win, defeat)) {
        return Likeliest{Outcome::stalemate, odds->stalemate};
    }
    return odds->win >= defeat ? Likeliest{Outcome::victory, odds->win, odds->expected_survivors / odds->win}
                               : Likeliest{Outcome::defeat, defeat, odds->expected_enemy_survivors / defeat};
}

std::vector<std::string> Matchups::races() const {
    std::vector<std::string> names;
    for (const auto side : {&Skirmish::race, &Skirmish::enemy_race}) {
        for (const Matchup& pair : pairs) {
            if (std::ranges::find(names, pair.skirmish.*side) == names.end()) {
                names.push_back(pair.skirmish.*side);
            }
        }
    }
    return names;
}

const Matchup* Matchups::find(const std::string& first, const std::string& second) const {
    const auto found = std::ranges::find_if(pairs, [&](const Matchup& pair) {
        return pair.skirmish.race == first && pair.skirmish.enemy_race == second;
    });
    return found == pairs.end() ? nullptr : &*found;
}

std::vector<Outlier> outliers(const Matchups& matchups, Beats beats) {
    const auto fits = [beats](const Matchup* pair, Outcome its_victory) {
        const auto likeliest = pair == nullptr ? std::nullopt : pair->likeliest();
        return likeliest && (likeliest->outcome == its_victory) == (beats == Beats::all);
    };
    const std::vector<std::string> races = matchups.races();
    std::vector<Outlier> found;
    for (const std::string& race : races) {
        const auto fits_first = [&](const std::string& other) {
            return other == race || fits(matchups.find(race, other), Outcome::victory);
        };
        const auto fits_second = [&](const std::string& other) {
            return other == race || fits(matchups.find(other, race), Outcome::defeat);
        };
        if (std::ranges::all_of(races, fits_first)) {
            found.push_back({race, std::ranges::all_of(races, fits_second)});
        }
    }
    return found;
}

Matchups matchups(const MatchupsRequest& request, const Roster& roster, const Workers& workers) {
    Matchups all{request, roster.overrides(), every_pair(request, roster)};

    // Each pair first gets a share of the turns, so that one which never repeats cannot starve the others.
    const std::int64_t share = request.turn_limit / (4 * std::ssize(all.pairs));
    for (Matchup& pair : all.pairs) {
        Meter own(share, workers.progress);
        fight_if_undecided(pair, roster, own);
    }
    Meter shared(request.turn_limit, workers.progress);
    for (Matchup& pair : all.pairs) {
        fight_if_undecided(pair, roster, shared);
    }
    for_each_in_parallel(all.pairs.size(), translatable("Working out the odds of each pair"), workers,
                         [&](std::size_t index, const Progress& progress) {
                             weigh_chances(all.pairs[index], roster, progress);
                         });

    std::map<std::string, Message> faults;
    for (const Matchup& pair : all.pairs) {
        if (!pair.fault.empty()) {
            faults.try_emplace(pair.fault.english(), pair.fault);
        }
    }
    std::erase_if(all.pairs, [](const Matchup& pair) { return !pair.fault.empty(); });
    for (const auto& [english, fault] : faults) {
        all.faults.push_back(fault);
    }
    return all;
}

}  // namespace warcast
