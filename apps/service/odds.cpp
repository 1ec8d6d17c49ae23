#include "service/odds.hpp"

#include <algorithm>

#include "service/battle.hpp"

namespace warcast::service {

BattleOdds battle_odds(Skirmish request, const Environment& environment) {
    const Roster& roster = environment.roster;
    const Skirmish skirmish = with_own_names(std::move(request), roster);
    return {skirmish, odds_of(skirmish, roster, {.progress = environment.progress}), roster.overrides()};
}

const StopOdds* MarchOdds::likeliest_failure() const {
    // Exact odds leave out less than this, which must not pass for a failure.
    constexpr double negligible = 1e-9;
    const auto worst = std::ranges::max_element(stops, {}, &StopOdds::ends_here);
    return worst != stops.end() && worst->ends_here > negligible ? &*worst : nullptr;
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
    double arrives = 1;
    for (const auto& [village, through] : march.odds.stops) {
        march.stops.push_back({std::string(map.name(village)), map.race(village), map.village(village),
                               through, std::max(arrives - through, 0.0)});
        arrives = through;
    }
    return march;
}

}  // namespace warcast::service
