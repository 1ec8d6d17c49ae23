#include "commands/campaign/plan_work.hpp"

#include <chrono>
#include <tuple>

#include <warcast/campaign/rules_words.hpp>
#include <warcast/db/run_of.hpp>

#include "commands/campaign/odds.hpp"

namespace warcast::service {
namespace {

PlanFindings findings_on(const Map& map, const Rules& rules, const Plan& plan, const Premises& premises) {
    const std::string destination(map.name(map.destination()));
    RouteFindings usual{.route = ids_of(map, plan.usual_route), .days = plan.usual_days};
    if (plan.usual) {
        usual.verdict = verdict_of(map, *plan.usual);
        usual.wins = plan.usual->outcome == Outcome::victory;
    } else if (plan.usual_odds) {
        usual.odds = plan.usual_odds;
        usual.wins = reaches(*plan.usual_odds, *plan.chance);
        usual.likeliest_failure = likeliest_failure(map, *plan.usual_odds);
    }
    RouteFindings best{.route = ids_of(map, plan.best.route),
                       .days = plan.best.days.value_or(0),
                       .wins = !plan.best.route.empty(),
                       .odds = plan.best.odds};
    if (plan.best.survivors) {
        best.verdict = {Outcome::victory, destination, *plan.best.survivors, plan.best.days};
    }
    return {.rules = rules,
            .muster = {std::string(map.name(map.start())), destination, map.race(map.start()),
                       map.village(map.start()).inhabitants},
            .status = plan.best.status,
            .interrupted = plan.interrupted,
            .chance = plan.chance,
            .lower_bound = plan.best.lower_bound,
            .usual = std::move(usual),
            .best = std::move(best),
            .least_army = plan.least_army,
            .winning_races = plan.winning_races,
            .needs_two_way_roads = premises.needs_two_way_roads};
}

/// Without a winning march, the log's outcome and headline are the plan's own, not those of another march.
db::Run plan_run(const PlanRequest& request, const Roster& roster, const PlanFindings& findings,
                 const std::optional<MarchResult>& march) {
    const auto& [usual, best] = std::tie(findings.usual, findings.best);
    db::CampaignInput input{.rules = request.rules,
                            .route_given = best.wins,
                            .findings = stored_findings(findings),
                            .marched = march.has_value()};
    if (best.wins && !usual.wins && (usual.verdict || usual.odds)) {
        input.failed_route = usual.route;
    }
    db::Run run = db::run_of(request.input.file, request.input.map, roster, std::move(input),
                             march.value_or(MarchResult()));
    run.command = "plan";
    if (!march) {
        std::get<db::CampaignInput>(run.input).route = best.wins ? best.route : usual.route;
    }
    if (!best.wins && !usual.route.empty()) {
        run.summary.outcome = name_of(findings.status);
        run.summary.headline = no_win_words(findings).english();
    } else if (best.wins && !march) {
        run.summary.outcome = name_of(Outcome::victory);
        run.summary.headline = "A route wins, and its march is too long to record";
    }
    return run;
}

/// The first seed, from the one asked for, with which the march wins. If it seldom does, the one asked for.
std::uint64_t winning_seed(const Campaign& campaign, const Route& route, std::uint64_t first,
                           const Progress& progress) {
    constexpr std::uint64_t tries = 100;
    Meter meter(limits::turns, progress);
    EventBus unheard;
    for (std::uint64_t seed = first; seed != first + tries; ++seed) {
        SeededDice dice(seed);
        const Army army = campaign.inhabitants(campaign.map().start());
        if (campaign.with_dice(dice).march(army, route, unheard, meter).outcome == Outcome::victory) {
            return seed;
        }
    }
    return first;
}

/// Marches along the winning route, or else the usual one. Throws LimitError if that takes too long.
void march_the_plan(const Campaign& campaign, const PlanRequest& request, const Environment& environment,
                    PlanResult& result) {
    const Map& map = campaign.map();
    const Plan& plan = result.plan;
    const bool wins = result.findings.best.wins;
    Recording recording(environment);
    Meter meter(limits::turns, environment.progress);
    const std::uint64_t seed =
        wins && plan.chance ? winning_seed(campaign, plan.best.route, request.seed, environment.progress)
                            : request.seed;
    SeededDice dice(seed);
    const MarchResult march = campaign.with_dice(dice).march(
        campaign.inhabitants(map.start()), wins ? plan.best.route : plan.usual_route, recording.bus(), meter,
        wins ? planned_route : "");
    if (wins && !plan.chance) {
        result.winning = report_of(map, march);
    }
    db::Run run = plan_run(request, environment.roster, result.findings, march);
    run.seed = result.seed = dice.rolls() > 0 ? std::optional(seed) : std::nullopt;
    result.receipt = recording.commit(run, &request.input.file);
}

/// Lets the work go on for a moment after it is interrupted, which is all that most marches need.
Progress with_grace(Progress progress) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point deadline = Clock::now() + std::chrono::seconds(1);
    return [inner = std::move(progress), deadline](std::string_view task, double done) {
        try {
            if (inner) {
                inner(task, done);
            }
        } catch (const Interrupted&) {
            if (Clock::now() > deadline) {
                throw;
            }
        }
    };
}

void record_plan(const Campaign& campaign, const PlanRequest& request, Environment environment,
                 PlanResult& result) {
    PlanFindings& findings = result.findings;
    environment.progress = with_grace(std::move(environment.progress));
    try {
        if (findings.best.wins || findings.usual.verdict || findings.usual.odds ||
            findings.usual.route.empty()) {
            return march_the_plan(campaign, request, environment, result);
        }
    } catch (const LimitError& error) {
        // The search plays equal battles once, so it can find a march that is too long to play in full.
        if (findings.best.wins) {
            result.warnings.push_back(msg("the winning march was not recorded: {}", error.message()));
        }
    } catch (const Interrupted&) {
        findings.interrupted = result.plan.interrupted = true;
    }
    environment.progress = {};  // it would cancel again, and lose what was found
    result.receipt =
        Recording(environment)
            .commit(plan_run(request, environment.roster, findings, std::nullopt), &request.input.file);
}

}  // namespace

PlanResult plan(const PlanRequest& request, const Environment& environment) {
    const Map& map = request.input.map;
    const Campaign campaign(map, environment.roster, request.rules);
    PlanResult result{.plan = warcast::plan(campaign, environment.roster,
                                            {request.budget, environment.progress, request.chance})};
    result.premises = premises_of(request.input, request.rules, environment.roster, result.plan.usual_route);
    result.findings = findings_on(map, request.rules, result.plan, result.premises);
    result.warnings = result.plan.winning_races.faults;
    if (result.plan.usual) {
        result.usual = report_of(map, *result.plan.usual);
    }
    // A sure win is marched even with no log, since the answer lists its stops.
    if (environment.log || result.findings.best.verdict) {
        record_plan(campaign, request, environment, result);
    }
    return result;
}

}  // namespace warcast::service
