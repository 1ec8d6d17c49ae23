// The planner against trying every route, for random scripts.
#include <cmath>

#include <warcast/odds/odds.hpp>
#include <warcast/planner/best_route.hpp>

#include "core/scripts/random_scripts.hpp"
#include "support/maps.hpp"

namespace warcast::testing {
namespace {

std::vector<Route> every_route(const Campaign& campaign) {
    const Map& map = campaign.map();
    std::vector<Route> whole;
    for (std::vector<Route> begun{{map.start()}}; !begun.empty();) {
        const Route route = begun.back();
        begun.pop_back();
        if (route.back() == map.destination()) {
            whole.push_back(route);
            continue;
        }
        roads_from(map, campaign.rules(), route.back(), [&](VillageIndex next, std::int64_t /*cost*/) {
            if (std::ranges::count(route, next) == 0) {
                begun.emplace_back(route).push_back(next);
            }
        });
    }
    return whole;
}

TEST(RandomScripts, PlanAgreesWithEveryRoute) {
    check_cases(100, [] {
        const Roster roster = any_scripts(Chance::none);
        const Map map = read_map({"map.txt", any_map_of_scripts(16)}, roster).map;
        const Campaign campaign(map, roster, {.recruit = one_in(2)});
        std::vector<std::pair<std::int64_t, std::int64_t>> victories;  // days, and survivors negated
        for (const Route& route : every_route(campaign)) {
            EventBus bus;
            Meter meter;
            const MarchResult march = campaign.march(campaign.inhabitants(map.start()), route, bus, meter);
            if (march.outcome == Outcome::victory) {
                victories.emplace_back(*march.days, -march.survivors);
            }
        }
        const BestRoute best = plan(campaign, roster).best;
        RC_ASSERT(name_of(best.status) == (victories.empty() ? "impossible" : "optimal"));
        if (!victories.empty()) {
            RC_ASSERT(std::pair(*best.days, -*best.survivors) == std::ranges::min(victories));
        }
    });
}

// The search alone, on one-way roads, so that the test stays quick.
TEST(RandomScripts, PlanWithAChanceAgreesWithEveryRoute) {
    check_cases(12, [] {
        const Roster roster = any_scripts(Chance::used);
        const Map map = read_map({"map.txt", any_map_of_scripts(4)}, roster).map;
        const Campaign campaign(map, roster, {.one_way = true});
        // No round number, which a route's chance might equal but for rounding.
        const double chance = (static_cast<double>(any_from(1, 9)) / 10) + 0.0123;
        std::vector<std::pair<std::int64_t, double>> likely;  // days, and the chance negated
        for (const Route& route : every_route(campaign)) {
            if (const double win = odds_of(campaign, campaign.inhabitants(map.start()), route).win;
                win >= chance) {
                likely.emplace_back(days_along(map, campaign.rules(), route), -win);
            }
        }
        Plan planned{.usual_route = choose_route(map, campaign.rules()), .chance = chance};
        planned.usual_days = days_along(map, campaign.rules(), planned.usual_route);
        planned.usual_odds = odds_of(campaign, campaign.inhabitants(map.start()), planned.usual_route);
        find_best_route(campaign, {.chance = chance}, planned);
        const BestRoute& best = planned.best;
        RC_ASSERT(name_of(best.status) == (likely.empty() ? "impossible" : "optimal"));
        if (!likely.empty()) {
            RC_ASSERT(*best.days == std::ranges::min(likely).first);
            RC_ASSERT(std::abs(best.odds->win + std::ranges::min(likely).second) < 1e-8);
        }
    });
}

}  // namespace
}  // namespace warcast::testing
