#pragma once

#include <warcast/planner/plan.hpp>

#include "commands/campaign/plan_findings.hpp"
#include "commands/campaign/predict_work.hpp"

namespace warcast::service {

struct PlanRequest {
    MapInput input;
    Rules rules;
    std::int64_t budget = PlanOptions{}.budget;
    std::optional<double> chance;
    std::uint64_t seed = 0;  ///< for the march that is recorded, if a race uses chance
};

struct PlanResult {
    Premises premises;
    Plan plan;
    PlanFindings findings;
    std::optional<MarchReport> usual;  ///< the march along the route that the rules choose
    MarchReport winning;               ///< with no stops if there is none, or if it is too long to play
    std::vector<Message> warnings;
    Receipt receipt;
    std::optional<std::uint64_t> seed;  ///< of the recorded march, if a hook rolled in it

    [[nodiscard]] std::optional<std::int64_t> extra_days() const {
        return plan.best.days ? std::optional(*plan.best.days - plan.usual_days) : std::nullopt;
    }
};

/// Cancelling the search gives what was known by then. The findings are recorded with the winning march, or
/// else with the usual one, or alone if that march is too long to play.
PlanResult plan(const PlanRequest& request, const Environment& environment);

}  // namespace warcast::service
