#include <array>

#include <warcast/planner/best_route.hpp>
#include <warcast/planner/trials.hpp>

namespace warcast {
namespace {

std::optional<MarchResult> usual_march(const Campaign& campaign, const Route& route,
                                       const Progress& progress) {
    EventBus unheard;
    Meter meter(limits::turns, progress);
    try {
        return campaign.march(campaign.inhabitants(campaign.map().start()), route, unheard, meter);
    } catch (const LimitError&) {
        return std::nullopt;
    }
}

std::int64_t days_along(const Campaign& campaign, const Route& route) {
    std::int64_t travelled = 0;
    std::int64_t stops = 0;
    for (std::size_t leg = 1; leg < route.size(); ++leg) {
        travelled += road_cost(campaign.map(), campaign.rules(), route[leg - 1], route[leg]).value();
        stops += campaign.map().village(route[leg]).is_stop() ? 1 : 0;
    }
    return campaign.rules().days(travelled, stops);
}

}  // namespace

std::string_view name_of(PlanStatus status) {
    constexpr std::array names{"optimal", "impossible", "found", "unknown"};
    return names.at(static_cast<std::size_t>(status));
}

Plan plan(const Campaign& campaign, const Roster& roster, const PlanOptions& options) {
    Plan plan{.usual_route = choose_route(campaign.map(), campaign.rules())};
    plan.usual_days = days_along(campaign, plan.usual_route);
    for (const Race* race : roster.races()) {
        plan.winning_races.undecided.push_back(race->name());
    }
    // The quick questions go first, so that a user who tires of the search still has their answers.
    try {
        plan.usual = usual_march(campaign, plan.usual_route, options.progress);
        find_winning_races(campaign, plan.usual_route, roster, options.progress, plan.winning_races);
        find_least_army(campaign, plan.usual_route, options.progress, plan.least_army);
    } catch (const Interrupted&) {
        plan.interrupted = true;
    }
    find_best_route(campaign, options, plan);
    return plan;
}

}  // namespace warcast
