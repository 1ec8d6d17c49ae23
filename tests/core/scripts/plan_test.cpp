// The planner against trying every route, for random scripts.
#include <warcast/odds/odds.hpp>
#include <warcast/planner/plan.hpp>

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

}  // namespace
}  // namespace warcast::testing
