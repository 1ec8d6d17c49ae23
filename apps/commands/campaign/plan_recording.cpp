#include "commands/campaign/plan_recording.hpp"

#include <chrono>
#include <tuple>

#include <warcast/campaign/rules_words.hpp>
#include <warcast/db/run_of.hpp>

namespace warcast::app {
namespace {

/// Without a winning march, the log's outcome and headline are the plan's own, not those of another march.
db::Run plan_run(const MapFile& file, const Roster& roster, const PlanResult& result,
                 const std::optional<MarchResult>& march) {
    const PlanFindings& findings = result.findings;
    const auto& [usual, best] = std::tie(findings.usual, findings.best);
    db::CampaignInput input{.rules = findings.rules,
                            .route_given = best.wins,
                            .findings = stored_findings(findings),
                            .marched = march.has_value()};
    if (best.wins && !usual.wins && (usual.verdict || usual.odds)) {
        input.failed_route = usual.route;
    }
    db::Run run = db::run_of(file, result.map, roster, std::move(input), march.value_or(MarchResult()));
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

/// The first seed from `first` on with which the march wins, or `first` if none of 100 does.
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
void march_the_plan(const Campaign& campaign, const MapFile& file, std::uint64_t first_seed,
                    const Environment& environment, PlanResult& result) {
    const Map& map = campaign.map();
    const Plan& plan = result.plan;
    const bool wins = result.findings.best.wins;
    Recording recording(environment);
    Meter meter(limits::turns, environment.progress);
    const std::uint64_t seed = wins && plan.chance
                                   ? winning_seed(campaign, plan.best.route, first_seed, environment.progress)
                                   : first_seed;
    SeededDice dice(seed);
    const MarchResult march = campaign.with_dice(dice).march(
        campaign.inhabitants(map.start()), wins ? plan.best.route : plan.usual_route, recording.bus(), meter,
        wins ? planned_route : "");
    if (wins && !plan.chance) {
        result.winning = march;
    }
    db::Run run = plan_run(file, environment.roster, result, march);
    run.seed = result.seed = dice.rolls() > 0 ? std::optional(seed) : std::nullopt;
    result.receipt = recording.commit(run, &file);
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

}  // namespace

void record_plan(Context& context, const Campaign& campaign, const MapFile& file, std::uint64_t seed,
                 PlanResult& result) {
    Environment environment = context.environment();
    PlanFindings& findings = result.findings;
    environment.progress = with_grace(std::move(environment.progress));
    try {
        if (findings.best.wins || findings.usual.verdict || findings.usual.odds ||
            findings.usual.route.empty()) {
            return march_the_plan(campaign, file, seed, environment, result);
        }
    } catch (const LimitError& error) {
        // The search plays equal battles once, so it can find a march that is too long to play in full.
        if (findings.best.wins) {
            context.voice.warn(msg("the winning march was not recorded: {}", error.message()));
        }
    } catch (const Interrupted&) {
        findings.interrupted = result.plan.interrupted = true;
    }
    environment.progress = {};  // it would cancel again, and lose what was found
    result.receipt =
        Recording(environment).commit(plan_run(file, environment.roster, result, std::nullopt), &file);
}

}  // namespace warcast::app
