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

Odds swept(const Skirmish& skirmish, const Roster& roster, const OddsOptions& options) {
    Army ours(Unit(roster.race(skirmish.race)), skirmish.count);
    const Army theirs(Unit(roster.race(skirmish.enemy_race)), skirmish.enemy_count);
    EventBus silent;
    rest_at("", skirmish.rests, ours, silent);

    odds::Budget budget(options);
    odds::Lattice lattice(
        {[&](EventBus& bus, Meter& meter) { return battlefield_of(skirmish, bus, meter, nullptr); }}, budget);
    const odds::BattleOdds battle =
        lattice.sweep(ours, std::array{odds::Entrant{0, ours.front().unit}}, theirs);
    if (battle.error >= odds::most_error) {
        throw odds::OverBudget();
    }
    std::map<std::int64_t, double> victories;
    for (const odds::BattleOdds::Victory& victory : battle.victories) {
        victories[ours.size() - victory.losses] += victory.probability;
    }
    Odds exact = odds::exact_odds(victories, battle.stalemate, battle.error);
    exact.expected_enemy_survivors = battle.expected_enemy_survivors;
    return exact;
}

Odds swept(const Campaign& campaign, const Army& army, const Route& stops, const OddsOptions& options) {
    const auto gives_battle = [&](VillageIndex village) {
        return campaign.map().village(village).gives_battle();
    };
    auto battles_left = std::ranges::count_if(stops, gives_battle);
    odds::MarchOdds march(campaign, options);
    odds::Prospect prospect = odds::Prospect::of(army);
    std::vector<Odds::Through> passed;
    for (const VillageIndex village : stops) {
        battles_left -= gives_battle(village) ? 1 : 0;
        prospect =
            march.enter(prospect, village, battles_left > 0 ? odds::Ahead::battles : odds::Ahead::no_battle);
        passed.push_back({village, prospect.through()});
    }
    Odds exact = prospect.odds();
    exact.stops = std::move(passed);
    return exact;
}

Odds best_odds(const odds::Trial& trial, const std::function<Odds()>& sweep, const Progress& progress) {
    if (std::optional<Odds> certain = odds::certain_odds(trial, progress)) {
        return *std::move(certain);
    }
    try {
        Odds exact = sweep();
        exact.uses_chance = true;
        return exact;
    } catch (const odds::OverBudget&) {
        return odds::sampled_odds(trial, progress);
    }
}

}  // namespace

Odds odds_of(const Skirmish& skirmish, const Roster& roster, const OddsOptions& options) {
    const auto sweep = [&] { return swept(skirmish, roster, options); };
    return best_odds(trial_of(skirmish, roster), sweep, options.progress);
}

Odds odds_of(const Campaign& campaign, const Army& army, const Route& route, const OddsOptions& options) {
    const odds::Trial trial = trial_of(campaign, army, route);
    const auto sweep = [&] { return swept(campaign, army, trial.stops, options); };
    return best_odds(trial, sweep, options.progress);
}

}  // namespace warcast
