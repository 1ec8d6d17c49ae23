// The planner against marching along every route, on small random maps.
#include <array>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <warcast/planner/plan.hpp>

#include "support/maps.hpp"
#include "support/random_rules.hpp"

namespace warcast {
namespace {

using testing::everyone;

int any_from(int least, int most) { return *rc::gen::resize(100, rc::gen::inRange(least, most + 1)); }

template <class... Words>
const char* any_of(Words... words) {
    return std::array{words...}.at(static_cast<std::size_t>(any_from(0, sizeof...(words) - 1)));
}

/// Berserkers grow stronger when wounded, and Trolls and Pacifists bring stalemates.
const char* any_race() {
    return any_of("Wrives", "Wrives", "Reralopes", "Radaiteran", "Nortaichian", "Berserkers", "Berserkers",
                  "Trolls", "Pacifists");
}

/// With free roads, duplicate roads, empty villages, and now and then a mission to the start itself.
std::string any_small_map(int most_squads) {
    const int villages = any_from(4, 8);
    std::string text = fmt::format("1 -> {}\n", any_from(0, 20) == 0 ? 1 : villages);
    for (int village = 1; village <= villages; ++village) {
        std::string squads;
        for (int left = any_from(1, most_squads); left > 0; --left) {
            const int count = village == 1 ? any_from(1, 30) : any_from(0, 20 / most_squads);
            squads += fmt::format("{} {} {}", count, any_race(), left > 1 ? "+ " : "");
        }
        const char* side = village == 1 ? "own" : any_of("enemy", "enemy", "enemy", "ally", "ally", "own");
        text += fmt::format("{} {}{}\n", village, squads, side);
    }
    const int dearest = any_from(1, 20);
    for (int roads = any_from(villages, 3 * villages); roads > 0; --roads) {
        const int from = any_from(1, villages);
        const int to = any_from(std::max(from - 3, 1), std::min(from + 3, villages));
        text += fmt::format("{} {} {}\n", from, to, any_from(0, dearest));
    }
    return text;
}

MarchResult march_along(const Campaign& campaign, const Route& route, const Army& army) {
    EventBus bus;
    Meter meter;
    return campaign.march(army, route, bus, meter);
}

void march_every_route(const Campaign& campaign, const Route& route, std::vector<MarchResult>& victories) {
    const Map& map = campaign.map();
    if (route.back() == map.destination()) {
        MarchResult march = march_along(campaign, route, campaign.inhabitants(map.start()));
        if (march.outcome == Outcome::victory) {
            victories.push_back(std::move(march));
        }
        return;
    }
    for (VillageIndex next = 0; next < map.size(); ++next) {
        if (std::ranges::count(route, next) == 0 && road_cost(map, campaign.rules(), route.back(), next)) {
            Route longer = route;
            longer.push_back(next);
            march_every_route(campaign, longer, victories);
        }
    }
}

void require_true_route(const BestRoute& best, const std::vector<MarchResult>& victories) {
    bool route_wins = false;
    for (const MarchResult& march : victories) {
        RC_ASSERT(best.lower_bound.has_value());
        RC_ASSERT(*best.lower_bound <= *march.days);
        if (best.status == PlanStatus::optimal) {
            RC_ASSERT(*best.lower_bound == *best.days);
            RC_ASSERT(*best.days < *march.days || *best.survivors >= march.survivors);
        }
        route_wins |=
            march.route == best.route && march.days == best.days && march.survivors == best.survivors;
    }
    RC_ASSERT(route_wins == (best.status == PlanStatus::optimal || best.status == PlanStatus::found));
}

void require_true_trials(const Campaign& campaign, const Roster& roster, const Plan& plan) {
    const VillageIndex start = campaign.map().start();
    const auto wins = [&](const Race& race, std::int64_t size) {
        return size > 0 &&
               march_along(campaign, plan.usual_route, Army(Unit(race), size)).outcome == Outcome::victory;
    };
    RC_ASSERT(plan.least_army.decided);
    if (campaign.army().lineup().size() > 1) {
        RC_ASSERT(!plan.least_army.size.has_value());
    } else if (const std::optional<std::int64_t> size = plan.least_army.size) {
        RC_ASSERT(wins(campaign.race(start), *size));
        RC_ASSERT(!wins(campaign.race(start), *size - 1));
    } else {
        RC_ASSERT(!wins(campaign.race(start), plan.least_army.largest));
    }
    for (const Race* race : roster.races()) {
        RC_ASSERT(wins(*race, campaign.map().village(start).inhabitants) ==
                  (std::ranges::count(plan.winning_races.names, race->name()) == 1));
    }
}

using Edition = std::tuple<bool, bool, bool>;  // recruits, kilometres, mixed villages

class EveryRoute : public ::testing::TestWithParam<Edition> {};

TEST_P(EveryRoute, AgreesWithThePlan) {
    EXPECT_TRUE(rc::check([] {
        const auto [recruit, kilometres, mixed] = GetParam();
        Rules rules{.one_way = any_from(0, 5) == 0, .fastest = any_from(0, 1) == 0, .recruit = recruit};
        if (kilometres) {
            rules.km_per_day = any_from(2, 15);
        }
        if (any_from(0, 7) == 0) {
            rules.distance = any_from(15, 22);
        }
        const bool read_anew = testing::one_in(2);
        rules = read_anew ? testing::any_reading_of(rules) : rules;
        const Roster roster = read_anew ? testing::any_reading_of(everyone()) : everyone();
        const std::string text = any_small_map(mixed ? 3 : 1);
        RC_LOG() << describe(rules) << '\n' << text;
        const Map map = testing::map_of(text);
        const Campaign campaign(map, roster, rules);
        std::vector<MarchResult> victories;
        march_every_route(campaign, {map.start()}, victories);

        const Plan full = plan(campaign, roster);
        RC_ASSERT(name_of(full.best.status) == (victories.empty() ? "impossible" : "optimal"));
        require_true_route(full.best, victories);
        require_true_trials(campaign, roster, full);
        require_true_route(plan(campaign, roster, {.budget = any_from(1, 40)}).best, victories);
    }));
}

INSTANTIATE_TEST_SUITE_P(Editions, EveryRoute,
                         ::testing::Combine(::testing::Bool(), ::testing::Bool(), ::testing::Bool()),
                         [](const ::testing::TestParamInfo<Edition>& edition) {
                             return fmt::format("{}{}{}", std::get<0>(edition.param) ? "Recruits" : "Alone",
                                                std::get<1>(edition.param) ? "InKilometres" : "InDays",
                                                std::get<2>(edition.param) ? "Mixed" : "");
                         });

}  // namespace
}  // namespace warcast
