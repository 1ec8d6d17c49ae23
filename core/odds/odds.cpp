#include <algorithm>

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

Odds odds_of_trial(const odds::Trial& trial, const OddsOptions& options) {
    const std::optional<Odds> certain = odds::certain_odds(trial, options.progress);
    return certain ? *certain : odds::sampled_odds(trial, options.progress);
}

}  // namespace

Odds odds_of(const Skirmish& skirmish, const Roster& roster, const OddsOptions& options) {
    return odds_of_trial(trial_of(skirmish, roster), options);
}

Odds odds_of(const Campaign& campaign, const Army& army, const Route& route, const OddsOptions& options) {
    return odds_of_trial(trial_of(campaign, army, route), options);
}

}  // namespace warcast
