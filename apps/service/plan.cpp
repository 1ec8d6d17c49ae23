#include "service/plan.hpp"

#include <warcast/campaign/rules_words.hpp>
#include <warcast/db/run_of.hpp>

namespace warcast::service {
namespace {

void march_the_plan(const Campaign& campaign, const PlanRequest& request, Environment environment,
                    PlanResult& result) {
    const Map& map = campaign.map();
    const MapFile& file = request.input.file;
    const Plan& plan = result.plan;
    if (plan.interrupted) {
        environment.progress = {};  // it would cancel again, and lose the route that was found
    }
    Recording recording(environment);
    Meter meter(limits::turns, environment.progress);
    SeededDice dice(request.seed);
    const MarchResult march = campaign.with_dice(dice).march(
        campaign.inhabitants(map.start()), plan.best.route, recording.bus(), meter, planned_route);
    if (!plan.chance) {
        result.winning = report_of(map, march);
    }

    db::CampaignInput input{.rules = campaign.rules(), .route_given = true};
    if (plan.usual_odds ? !reaches(*plan.usual_odds, *plan.chance)
                        : plan.usual && plan.usual->outcome != Outcome::victory) {
        input.failed_route = ids_of(map, plan.usual_route);
    }
    db::Run run = db::run_of(file, map, environment.roster, std::move(input), march);
    run.command = "plan";
    run.seed = result.seed = dice.rolls() > 0 ? std::optional(request.seed) : std::nullopt;
    result.receipt = recording.commit(run, &file);
}

}  // namespace

PlanResult plan(const PlanRequest& request, const Environment& environment) {
    const Map& map = request.input.map;
    const Campaign campaign(map, environment.roster, request.rules);
    PlanResult result{.rules = request.rules,
                      .muster = {std::string(map.name(map.start())), std::string(map.name(map.destination())),
                                 map.race(map.start()), map.village(map.start()).inhabitants},
                      .plan = warcast::plan(campaign, environment.roster,
                                            {request.budget, environment.progress, request.chance})};
    result.premises = premises_of(request.input, request.rules, environment.roster, result.plan.usual_route);
    result.warnings = result.plan.winning_races.faults;
    result.usual_route = ids_of(map, result.plan.usual_route);
    result.route = ids_of(map, result.plan.best.route);
    if (result.plan.usual) {
        result.usual = report_of(map, *result.plan.usual);
    }
    try {
        if (!result.route.empty() && (environment.log || !result.plan.chance)) {
            march_the_plan(campaign, request, environment, result);
        }
    } catch (const LimitError& error) {
        // The search plays equal battles once, so it can find a march that is too long to play in full.
        result.warnings.push_back(msg("the winning march was not recorded: {}", error.message()));
    }
    return result;
}

}  // namespace warcast::service
