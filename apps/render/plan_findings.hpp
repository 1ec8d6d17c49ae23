// A plan's answer as data that needs no map, which is what its run keeps.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <warcast/db/run.hpp>
#include <warcast/planner/plan.hpp>

namespace warcast::app {

struct RouteFindings {
    std::vector<std::string> route;  ///< empty if there is none
    std::int64_t days = 0;           ///< if no battle ends the march
    bool wins = false;
    std::optional<event::Verdict> verdict;  ///< in a plan without a chance, unless a limit stopped the march
    std::optional<Odds> odds;               ///< likewise, in a plan with one; the log keeps no distribution
    std::optional<std::string> likeliest_failure;  ///< the village where, by those odds, it most often fails
};

struct PlanFindings {
    Rules rules;
    event::Muster muster;
    PlanStatus status = PlanStatus::unknown;
    bool interrupted = false;
    std::optional<double> chance;
    std::optional<std::int64_t> lower_bound;
    RouteFindings usual;  ///< the route that the rules choose
    RouteFindings best;
    LeastArmy least_army;
    WinningRaces winning_races;
    bool needs_two_way_roads = false;
};

/// Why a plan that is neither optimal nor impossible stopped.
Message why_unproved(const PlanFindings& findings);

/// The answer of a plan that has no winning route.
Message no_win_words(const PlanFindings& findings);

/// For db::CampaignInput::findings.
std::string stored_findings(const PlanFindings& findings);

/// None unless the run is a plan that kept them. Throws db::LogRefused if they are damaged.
std::optional<PlanFindings> findings_of(const db::Run& run);

}  // namespace warcast::app
