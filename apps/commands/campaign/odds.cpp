#include "commands/campaign/odds.hpp"

#include <algorithm>

#include "commands/campaign/battle_work.hpp"

namespace warcast::service {

BattleOdds battle_odds(Skirmish request, const Environment& environment) {
    const Roster& roster = environment.roster;
    const Skirmish skirmish = with_own_names(std::move(request), roster);
    return {skirmish, odds_of(skirmish, roster, {.progress = environment.progress}), roster.overrides()};
}

std::optional<std::string> likeliest_failure(const Map& map, const Odds& odds) {
    std::optional<std::string> worst;
    double most = 1e-9;  // exact odds leave out less than this, which must not pass for a failure
    double arrives = 1;
    for (const auto& [village, through] : odds.stops) {
        if (arrives - through > most) {
            most = arrives - through;
            worst = map.name(village);
        }
        arrives = through;
    }
    return worst;
}

MarchOdds march_odds(const PredictRequest& request, const Environment& environment) {
    const Map& map = request.input.map;
    const Route route = request.route();
    const Campaign campaign(map, environment.roster, request.rules);
    MarchOdds march{
        premises_of(request.input, request.rules, environment.roster, route, request.route_origin()),
        ids_of(map, route)};
    if (route.empty()) {
        return march;
    }
    march.odds =
        odds_of(campaign, campaign.inhabitants(map.start()), route, {.progress = environment.progress});
    march.likeliest_failure = likeliest_failure(map, march.odds);
    double arrives = 1;
    for (const auto& [village, through] : march.odds.stops) {
        const Odds::Possible possible = march.odds.possible_at_stops[march.stops.size()];
        march.stops.push_back({std::string(map.name(village)), map.race(village), map.village(village),
                               through, std::max(arrives - through, 0.0), possible});
        arrives = through;
    }
    return march;
}

}  // namespace warcast::service
