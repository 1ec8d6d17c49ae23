#include <warcast/graph/constrained.hpp>
#include <warcast/graph/only_path.hpp>
#include <warcast/planner/best_route.hpp>
#include <warcast/planner/encounters.hpp>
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

/// With recruits dominance is weak and the search is slow, so two quick proofs are tried first.
bool usual_march_settles_it(const Campaign& campaign, const Plan& plan) {
    return campaign.rules().recruit && plan.usual &&
           (graph::is_only_path(TravelTimeGraph(campaign), plan.usual_route) ||
            (plan.usual->outcome != Outcome::victory && every_first_battle_is_lost(campaign)));
}

}  // namespace

void find_best_route(const Campaign& campaign, const PlanOptions& options, Plan& plan) {
    graph::Solution solution{.proved = plan.usual_route.empty() || usual_march_settles_it(campaign, plan)};
    if (plan.usual && plan.usual->outcome == Outcome::victory) {
        solution.best = {plan.usual_route, plan.usual->days.value(), plan.usual->survivors};
        solution.lower_bound = solution.proved ? solution.best->rounded_cost : 0;
    }
    graph::Budget budget(options.budget, options.progress);
    try {
        if (!solution.proved && !plan.interrupted) {
            const TravelTimeGraph travel_times(campaign);
            Encounters encounters(campaign, budget);
            graph::constrained_path(travel_times, encounters, travel_times.problem(), budget, solution);
        }
    } catch (const Interrupted&) {
        plan.interrupted = true;
    }
    plan.best = best_route_of(std::move(solution), budget.used());
}

}  // namespace warcast
