#include <algorithm>
#include <map>

#include <warcast/odds/march_odds.hpp>
#include <warcast/odds/sample.hpp>

namespace warcast {
namespace {

odds::Trial trial_of(const Skirmish& skirmish, const Roster& roster) {
    const auto play = [&](Meter& meter, Dice* dice) {
        EventBus bus;
        const SkirmishResult result = fight(skirmish, roster, bus, meter, dice);
        return odds::Ending{result.outcome, result.survivors, result.enemy_survivors};
    };
    return {play, {}};
}

odds::Trial trial_of(const Campaign& campaign, const Army& army, const Route& route) {
    const auto play = [&](Meter& meter, Dice* dice) {
        EventBus bus;
        const MarchResult result = dice == nullptr ? campaign.march(army, route, bus, meter)
                                                   : campaign.with_dice(*dice).march(army, route, bus, meter);
        const auto passed = std::ranges::count(result.stops, Outcome::victory, &Stop::outcome);
        return odds::Ending{result.outcome, result.survivors, 0, static_cast<std::size_t>(passed)};
    };
    return {play, route.empty() ? Route{} : Route(route.begin() + 1, route.end())};
}

using odds::Measure;

/// A sweep fills in its odds as it goes, so a march's first stops are known even if it throws OverBudget.
using Sweep = std::function<void(const OddsOptions&, Measure, Odds&)>;

Odds swept(const Skirmish& skirmish, const Roster& roster, const OddsOptions& options, Measure measure) {
    Army ours(skirmish.ours(), roster);
    const Army theirs(skirmish.theirs(), roster);
    EventBus silent;
    rest_at("", skirmish.rests, ours, silent);

    odds::Budget budget(options);
    odds::Lattice lattice(
        {[&](EventBus& bus, Meter& meter) { return battlefield_of(skirmish, bus, meter, nullptr); }}, budget,
        measure);
    const odds::BattleOdds battle =
        lattice.fight(ours, std::array{odds::Entrant{0, ours.front_unit()}}, theirs);
    if (battle.error >= odds::most_error) {
        throw odds::OverBudget();
    }
    std::map<std::int64_t, double> victories;
    for (const odds::BattleOdds::Victory& victory : battle.victories) {
        victories[ours.size() - victory.losses] += victory.probability;
    }
    Odds exact = odds::exact_odds(victories, battle.stalemate, battle.error);
    exact.expected_enemy_survivors = battle.expected_enemy_survivors;
    exact.possible = {exact.win > 0, battle.defeat > 0, battle.stalemate > 0};
    return exact;
}

void sweep_march(const Campaign& campaign, const Army& army, const Route& stops, const OddsOptions& options,
                 Measure measure, Odds& found) {
    const auto gives_battle = [&](VillageIndex village) {
        return campaign.map().village(village).gives_battle();
    };
    auto battles_left = std::ranges::count_if(stops, gives_battle);
    odds::MarchOdds march(campaign, options, measure);
    odds::Prospect prospect = odds::Prospect::of(army);
    for (const VillageIndex village : stops) {
        battles_left -= gives_battle(village) ? 1 : 0;
        prospect =
            march.enter(prospect, village, battles_left > 0 ? odds::Ahead::battles : odds::Ahead::no_battle);
        found.stops.push_back({village, prospect.through()});
        found.possible_at_stops.push_back(prospect.last_stop);
    }
    Odds whole = prospect.odds();
    whole.stops = std::move(found.stops);
    whole.possible_at_stops = std::move(found.possible_at_stops);
    whole.possible = {whole.win > 0, std::ranges::any_of(whole.possible_at_stops, &Odds::Possible::defeat),
                      whole.stalemate > 0};
    found = std::move(whole);
}

/// What a second sweep finds to be possible. Whatever lies past its small budget is taken to be so.
Odds possibilities(const Sweep& sweep, const OddsOptions& options) {
    constexpr double share_of_effort = 0.01;
    Odds found;
    try {
        sweep({options.effort * share_of_effort, options.progress}, Measure::possibility, found);
        found.possible_survivors.emplace();
        for (const auto& [survivors, possibility] : found.distribution) {
            if (possibility > 0) {
                found.possible_survivors->push_back(survivors);
            }
        }
    } catch (const odds::OverBudget&) {
        found.possible = {};
    } catch (const LimitError&) {
        found.possible = {};
    } catch (const PluginError&) {
        found.possible = {};  // a hook failed in a state too rare for the odds to meet
    }
    return found;
}

/// Copies what is possible from `known`, and sets to exactly 1 each chance that this proves certain.
void adopt_possibilities(Odds known, Odds& chances) {
    chances.possible = known.possible;
    chances.possible_survivors = std::move(known.possible_survivors);
    chances.possible_at_stops = std::move(known.possible_at_stops);
    chances.possible_at_stops.resize(chances.stops.size());
    const auto is_sure = [](const Odds::Possible& ends) { return !ends.defeat && !ends.stalemate; };
    for (std::size_t stop = 0; stop < chances.stops.size() && is_sure(chances.possible_at_stops[stop]);
         ++stop) {
        chances.stops[stop].through = 1;
    }
    chances.win = is_sure(chances.possible) ? 1 : chances.win;
}

Odds best_odds(const odds::Trial& trial, const Sweep& sweep, const OddsOptions& options) {
    if (std::optional<Odds> certain = odds::certain_odds(trial, options.progress)) {
        return *std::move(certain);
    }
    Odds chances;
    try {
        sweep(options, Measure::chance, chances);
        chances.uses_chance = true;
    } catch (const odds::TooManyRolls&) {
        constexpr double turns_per_slow_roll = 4;  // the memo of a script is of no use to such a hook
        chances = odds::sampled_odds(trial, options.progress,
                                     {.effort = options.sample_effort, .turns_per_die = turns_per_slow_roll});
        chances.too_many_rolls = true;
    } catch (const odds::OverBudget&) {
        chances = odds::sampled_odds(trial, options.progress, {.effort = options.sample_effort});
    }
    adopt_possibilities(options.proves_impossible ? possibilities(sweep, options) : Odds(), chances);
    return chances;
}

}  // namespace

Odds odds_of(const Skirmish& skirmish, const Roster& roster, const OddsOptions& options) {
    const auto sweep = [&](const OddsOptions& allowed, Measure measure, Odds& found) {
        found = swept(skirmish, roster, allowed, measure);
    };
    return best_odds(trial_of(skirmish, roster), sweep, options);
}

Odds odds_of(const Campaign& campaign, const Army& army, const Route& route, const OddsOptions& options) {
    const odds::Trial trial = trial_of(campaign, army, route);
    const auto sweep = [&](const OddsOptions& allowed, Measure measure, Odds& found) {
        sweep_march(campaign, army, trial.stops, allowed, measure, found);
    };
    return best_odds(trial, sweep, options);
}

}  // namespace warcast
