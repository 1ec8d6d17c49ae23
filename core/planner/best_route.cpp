#include <warcast/graph/constrained.hpp>
#include <warcast/graph/only_path.hpp>
#include <warcast/planner/army_encounters.hpp>
#include <warcast/planner/best_route.hpp>
#include <warcast/planner/chance_encounters.hpp>
#include <warcast/planner/first_battle.hpp>
#include <warcast/planner/travel_time_graph.hpp>

namespace warcast {
namespace {

BestRoute best_route_of(graph::Solution solution, std::int64_t work) {
    if (solution.best) {
        return {solution.proved ? PlanStatus::optimal : PlanStatus::found,
                std::move(solution.best->nodes),
                solution.best->rounded_cost,
                solution.best->resource,
                solution.lower_bound,
                work};
    }
    if (solution.proved) {
        return {.status = PlanStatus::impossible, .work = work};
    }
    return {.status = PlanStatus::unknown, .lower_bound = solution.lower_bound, .work = work};
}

/// With recruits or a mixed army, dominance is weak and the search is slow, so two quick proofs are tried
/// first.
bool usual_march_settles_it(const Campaign& campaign, const Progress& progress, Plan& plan) try {
    return (campaign.map().is_mixed(campaign.map().start()) || campaign.rules().line_matters()) &&
           plan.usual &&
           (graph::is_only_path(TravelTimeGraph(campaign), plan.usual_route) ||
            (plan.usual->outcome != Outcome::victory && every_first_battle_is_lost(campaign, progress)));
} catch (const Interrupted&) {
    plan.interrupted = true;
    return false;
}

void search(const Campaign& campaign, Encounters& encounters, const graph::Problem& problem,
            graph::Budget& budget, graph::Solution& solution, Plan& plan) {
    solution.lower_bound = solution.proved && solution.best ? solution.best->rounded_cost : 0;
    try {
        if (!solution.proved && !plan.interrupted) {
            graph::constrained_path(TravelTimeGraph(campaign), encounters, problem, budget, solution);
        }
    } catch (const Interrupted&) {
        plan.interrupted = true;
    }
}

void find_certain_route(const Campaign& campaign, const Progress& progress, graph::Budget& budget,
                        Plan& plan) {
    graph::Solution solution{.proved = plan.usual_route.empty() ||
                                       usual_march_settles_it(campaign, progress, plan)};
    if (plan.usual && plan.usual->outcome == Outcome::victory) {
        solution.best = {plan.usual_route, plan.usual_days, plan.usual->survivors};
    }
    ArmyEncounters encounters(campaign, budget);
    search(campaign, encounters, TravelTimeGraph(campaign).problem(), budget, solution, plan);
    plan.best = best_route_of(std::move(solution), budget.used());
}

void find_likely_route(const Campaign& campaign, const Progress& progress, graph::Budget& budget,
                       Plan& plan) {
    const TravelTimeGraph travel_times(campaign);
    const bool exact = plan.usual_odds && plan.usual_odds->method == OddsMethod::exact;
    graph::Solution solution{.proved = plan.usual_route.empty() ||
                                       (exact && graph::is_only_path(travel_times, plan.usual_route))};
    if (plan.usual_odds && reaches(*plan.usual_odds, *plan.chance)) {
        solution.best = {plan.usual_route, plan.usual_days,
                         ChanceEncounters::resource_of(plan.usual_odds->win)};
    }
    graph::Problem problem = travel_times.problem();
    problem.resource = ChanceEncounters::resource_of(1);
    problem.gains = false;
    ChanceEncounters encounters(campaign, *plan.chance, budget);
    search(campaign, encounters, problem, budget, solution, plan);

    // A sample may have ruled out a route that wins, or let pass one that does not.
    if (encounters.sampled() || (!exact && solution.best && solution.best->nodes == plan.usual_route)) {
        solution.proved = false;
        const auto fastest = graph::shortest_path(travel_times, problem.from, problem.to);
        solution.lower_bound = fastest ? problem.rounded_cost(fastest->weight) : 0;
    }
    plan.best = best_route_of(std::move(solution), budget.used());
    if (std::exchange(plan.best.survivors, std::nullopt)) {
        plan.best.odds = plan.best.route == plan.usual_route && plan.usual_odds
                             ? *plan.usual_odds
                             : odds_of_found_route(campaign, plan.best.route, progress);
    }
}

}  // namespace

Odds odds_of_found_route(const Campaign& campaign, const Route& route, const Progress& progress) {
    const auto report = [&progress](std::string_view task, double done) {
        try {
            if (progress) {
                progress(task, done);
            }
        } catch (const Interrupted&) {
            return;
        }
    };
    return odds_of(campaign, campaign.inhabitants(campaign.map().start()), route, {.progress = report});
}

void find_best_route(const Campaign& campaign, const PlanOptions& options, Plan& plan) {
    graph::Budget budget(options.budget, options.progress);
    plan.chance ? find_likely_route(campaign, options.progress, budget, plan)
                : find_certain_route(campaign, options.progress, budget, plan);
}

}  // namespace warcast
