#include <warcast/graph/constrained.hpp>
#include <warcast/graph/only_path.hpp>
#include <warcast/planner/best_route.hpp>
#include <warcast/planner/encounters.hpp>
#include <warcast/planner/first_battle.hpp>
#include <warcast/planner/timetable.hpp>

namespace warcast {
namespace {

BestRoute best_route_of(graph::Findings findings, std::int64_t work) {
    if (findings.best) {
        return {findings.proved ? PlanStatus::optimal : PlanStatus::found,
                std::move(findings.best->nodes),
                findings.best->grade,
                findings.best->stock,
                findings.lower_bound,
                work};
    }
    if (findings.proved) {
        return {.status = PlanStatus::impossible, .work = work};
    }
    return {.status = PlanStatus::unknown, .lower_bound = findings.lower_bound, .work = work};
}

/// Where whole lines are compared the search is slow, so two quick proofs are tried first.
bool usual_march_settles_it(const Campaign& campaign, const Plan& plan) {
    return campaign.rules().recruit && plan.usual &&
           (graph::is_only_path(Timetable(campaign), plan.usual_route) ||
            (plan.usual->outcome != Outcome::victory && every_first_battle_is_lost(campaign)));
}

}  // namespace

void find_best_route(const Campaign& campaign, const PlanOptions& options, Plan& plan) {
    graph::Findings findings{.proved = plan.usual_route.empty() || usual_march_settles_it(campaign, plan)};
    if (plan.usual && plan.usual->outcome == Outcome::victory) {
        findings.best = {plan.usual_route, plan.usual->days.value(), plan.usual->survivors};
        findings.lower_bound = findings.proved ? findings.best->grade : 0;
    }
    graph::Budget budget(options.budget, options.progress);
    try {
        if (!findings.proved && !plan.interrupted) {
            const Timetable timetable(campaign);
            Encounters encounters(campaign, budget);
            graph::constrained_path(timetable, encounters, timetable.journey(), budget, findings);
        }
    } catch (const Interrupted&) {
        plan.interrupted = true;
    }
    plan.best = best_route_of(std::move(findings), budget.used());
}

}  // namespace warcast
