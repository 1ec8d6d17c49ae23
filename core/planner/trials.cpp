#include <algorithm>

#include <warcast/planner/trials.hpp>

namespace warcast {
namespace {

/// For each of the two questions: a fraction of the limit, as they are secondary to the search.
constexpr std::int64_t trial_turns = limits::turns / 4;

/// The survivors, if the army wins. Throws LimitError.
std::optional<std::int64_t> try_route(const Campaign& campaign, const Route& route, Army army, Meter& meter) {
    EventBus unheard;
    for (std::size_t leg = 1; leg < route.size(); ++leg) {
        if (campaign.enter(army, route[leg], unheard, meter).outcome != Outcome::victory) {
            return std::nullopt;
        }
    }
    return route.empty() ? std::nullopt : std::optional(army.size());
}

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

/// Doubles until a size wins, and then halves the gap to one that loses.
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

void find_least_army(const Campaign& campaign, const Route& route, const Progress& progress,
                     LeastArmy& least) {
    least.largest = largest_in_question(campaign.map(), route);
    Meter meter(trial_turns, progress);
    const auto survivors_of = [&](std::int64_t size) {
        return try_route(campaign, route, Army(Unit(campaign.race(campaign.map().start())), size), meter);
    };
    try {
        if (campaign.rules().recruit) {
            least.size = first_size_that(survivors_of, least.largest);
        } else if (const auto survivors = survivors_of(least.largest)) {
            // Those behind never change what happens in front, so every army that wins loses as many.
            least.size = least.largest - *survivors + 1;
        }
        least.decided = true;
    } catch (const LimitError&) {
        least.decided = false;
    }
}

void find_winning_races(const Campaign& campaign, const Route& route, const Roster& roster,
                        const Progress& progress, WinningRaces& races) {
    const std::int64_t head_count = campaign.map().village(campaign.map().start()).inhabitants;
    const std::vector<const Race*> candidates = roster.races();
    for (const Race* race : candidates) {
        Meter meter(trial_turns / std::ssize(candidates), progress);
        try {
            if (try_route(campaign, route, Army(Unit(*race), head_count), meter)) {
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
