#include <array>
#include <utility>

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

std::optional<Odds> usual_odds(const Campaign& campaign, const Route& route, const Progress& progress) {
    try {
        return odds_of(campaign, campaign.inhabitants(campaign.map().start()), route, {.progress = progress});
    } catch (const LimitError&) {
        return std::nullopt;
    }
}

/// If `chance` is empty, this throws NeedsDice when a race on the map rolls.
Plan plan_with(const Campaign& campaign, const Roster& roster, const PlanOptions& options,
               std::optional<double> chance) {
    Plan plan{.usual_route = choose_route(campaign.map(), campaign.rules()), .chance = chance};
    plan.usual_days = days_along(campaign.map(), campaign.rules(), plan.usual_route);
    for (const Race* race : roster.races()) {
        plan.winning_races.undecided.push_back(race->name());
    }
    const Trials trials(campaign, plan.usual_route, options);
    // The quick questions go first, so that a user who tires of the search still has their answers.
    try {
        if (chance) {
            plan.usual_odds = usual_odds(campaign, plan.usual_route, options.progress);
        } else {
            plan.usual = usual_march(campaign, plan.usual_route, options.progress);
        }
        trials.find_winning_races(roster, plan.winning_races);
        trials.find_least_army(plan.least_army);
    } catch (const Interrupted&) {
        plan.interrupted = true;
    }
    find_best_route(campaign, options, plan);
    return plan;
}

/// Where nothing rolls, every route that wins does so always, and the plan stands as it is.
void restate_as_odds(const Campaign& campaign, double chance, const Progress& progress, Plan& plan) {
    plan.chance = chance;
    if (std::exchange(plan.usual, std::nullopt)) {
        plan.usual_odds = odds_of_found_route(campaign, plan.usual_route, progress);
    }
    if (std::exchange(plan.best.survivors, std::nullopt)) {
        plan.best.odds = odds_of_found_route(campaign, plan.best.route, progress);
    }
}

}  // namespace

std::string_view name_of(PlanStatus status) {
    constexpr std::array names{"optimal", "impossible", "found", "unknown"};
    return names.at(static_cast<std::size_t>(status));
}

Plan plan(const Campaign& campaign, const Roster& roster, const PlanOptions& options) {
    const double chance = options.chance.value_or(PlanOptions::default_chance);
    try {
        Plan certain = plan_with(campaign, roster, options, std::nullopt);
        if (options.chance) {
            restate_as_odds(campaign, chance, options.progress, certain);
        }
        return certain;
    } catch (const NeedsDice&) {
        return plan_with(campaign, roster, options, chance);
    }
}

}  // namespace warcast
