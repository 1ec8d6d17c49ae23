#include <algorithm>
#include <cmath>

#include <warcast/planner/trials.hpp>

namespace warcast {
namespace {

/// The least army and the winning races each get this many turns, as they matter less than the search.
constexpr std::int64_t trial_turns = limits::turns / 4;

std::int64_t largest_in_question(const Map& map, const Route& route) {
    constexpr std::int64_t per_enemy = 1'000;
    std::int64_t largest = 0;
    for (const VillageIndex village : route) {
        if (map.village(village).gives_battle()) {
            largest = std::min(largest + (per_enemy * map.village(village).inhabitants), limits::warriors);
        }
    }
    return std::max<std::int64_t>(largest, 1);
}

/// An exponential search: it doubles the size until one wins, and then bisects.
std::optional<std::int64_t> first_size_that(auto wins, std::int64_t largest) {
    std::int64_t losing = 0;
    std::int64_t winning = 1;
    while (!wins(winning)) {
        if (winning == largest) {
            return std::nullopt;
        }
        losing = std::exchange(winning, std::min(2 * winning, largest));
    }
    while (winning - losing > 1) {
        const std::int64_t middle = losing + ((winning - losing) / 2);
        (wins(middle) ? winning : losing) = middle;
    }
    return winning;
}

}  // namespace

std::optional<std::int64_t> Trials::survivors_of(Army army, Meter& meter) const {
    EventBus unheard;
    for (std::size_t leg = 1; leg < route_.size(); ++leg) {
        if (campaign_.enter(army, route_[leg], unheard, meter).outcome != Outcome::victory) {
            return std::nullopt;
        }
    }
    return route_.empty() ? std::nullopt : std::optional(army.size());
}

bool Trials::wins(const Army& army, Meter& meter) const {
    try {
        return survivors_of(army, meter).has_value();
    } catch (const NeedsDice&) {
        const double chance = options_.chance.value_or(PlanOptions::default_chance);
        const Odds odds = odds_of(campaign_, army, route_,
                                  {.effort = 0.1, .progress = options_.progress, .proves_impossible = false});
        if (odds.method == OddsMethod::sampled && std::abs(odds.win - chance) <= 2 * odds.error) {
            throw LimitError(msg("a sampled chance is too near to the one asked for"));
        }
        return reaches(odds, chance);
    }
}

std::optional<std::int64_t> Trials::least_size(std::int64_t largest) const {
    const Unit unit(campaign_.race(campaign_.map().start()));
    Meter meter(trial_turns, options_.progress);
    const auto search = [&] {
        return first_size_that([&](std::int64_t size) { return wins(Army(unit, size), meter); }, largest);
    };
    if (campaign_.rules().line_matters()) {
        return search();
    }
    try {
        // The units behind never change what happens in front, so every winning army has the same losses.
        const auto survivors = survivors_of(Army(unit, largest), meter);
        return survivors ? std::optional(largest - *survivors + 1) : std::nullopt;
    } catch (const NeedsDice&) {
        return search();
    }
}

void Trials::find_least_army(LeastArmy& least) const {
    if (campaign_.map().is_mixed(campaign_.map().start())) {
        least.decided = true;
        return;
    }
    least.largest = largest_in_question(campaign_.map(), route_);
    try {
        least.size = least_size(least.largest);
        least.decided = true;
    } catch (const LimitError&) {
        least.decided = false;
    }
}

void Trials::find_winning_races(const Roster& roster, WinningRaces& races) const {
    const std::int64_t head_count = campaign_.map().village(campaign_.map().start()).inhabitants;
    const std::vector<const Race*> candidates = roster.races();
    for (const Race* race : candidates) {
        Meter meter(trial_turns / std::ssize(candidates), options_.progress);
        try {
            if (wins(Army(Unit(*race), head_count), meter)) {
                races.names.push_back(race->name());
            }
        } catch (const LimitError&) {
            continue;
        } catch (const PluginError& error) {
            races.faults.push_back(
                msg("whether {} would win is undecided: {}", race->name(), error.message()));
            continue;
        }
        std::erase(races.undecided, race->name());
    }
}

}  // namespace warcast
