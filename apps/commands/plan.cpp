#include <limits>

#include <fmt/format.h>

#include <warcast/base/log.hpp>
#include <warcast/map/world.hpp>
#include <warcast/planner/plan.hpp>

#include "cli/campaigns.hpp"
#include "cli/recording.hpp"
#include "cli/signals.hpp"
#include "commands/commands.hpp"
#include "views/march_json.hpp"
#include "views/narrator.hpp"
#include "views/plan_view.hpp"

namespace warcast::cli {
namespace {

Plan plan_until_interrupted(const Campaign& campaign, const Roster& roster, std::int64_t budget) {
    const GentleInterrupt gentle;
    const auto progress = [](std::string_view task, double done) {
        if (GentleInterrupt::requested()) {
            throw Interrupted();
        }
        show_progress(task, done);
    };
    log::debug("planning on a budget of " + grouped(budget));
    return plan(campaign, roster, {budget, progress});
}

/// An empty march if there is no winning route, or if it cannot be played.
RecordedMarch march_the_plan(Context& context, const MapFile& file, const Rules& rules, const Plan& plan) {
    if (plan.best.route.empty()) {
        return {};
    }
    db::CampaignInput input{.rules = rules, .route_given = true};
    if (plan.usual && plan.usual->outcome != Outcome::victory) {
        input.failed_route = ids_of(World::instance().map(), plan.usual_route);
    }
    try {
        return march_and_record(context, "plan", file, std::move(input), plan.best.route, nullptr);
    } catch (const LimitError& error) {
        // The search plays equal battles once, so it can find a march that is too long to play in full.
        log::warn(fmt::format("the winning march was not recorded: {}", error.what()));
        return {};
    }
}

Exit find_plan(Context& context) {
    const Rules rules = rules_of(context.arguments);
    const std::int64_t budget =
        context.arguments.integer("--budget", 1, std::numeric_limits<std::int64_t>::max())
            .value_or(PlanOptions{}.budget);
    const std::string path = context.arguments.value("MAP").value();
    const LoadedMap loaded = load_world(context, path, rules);
    const Campaign campaign(World::instance().map(), context.roster(), rules);

    const Plan plan = plan_until_interrupted(campaign, context.roster(), budget);
    const RecordedMarch march = march_the_plan(context, loaded.file, rules, plan);
    const bool needs_two_way = plan.usual_route.empty() && two_way_roads_would_reach(rules);

    if (context.json()) {
        Json json{{"map", path}};
        json.update(plan_json(campaign.map(), plan, march.result));
        json.update({{"rules", describe(rules)}, {"run", march.run}});
        if (needs_two_way) {
            json["hint"] = two_way_hint;
        }
        json["overrides"] = context.arguments.values("--set");
        json["warnings"] = faults_json(loaded.warnings);
        print_line(dump(json));
    } else {
        print_plan(campaign, plan, march.result, context.arguments.values("--set"));
        print(needs_two_way ? fmt::format("{}\n", two_way_hint) : "");
        print_receipt(march.run);
    }
    return plan.interrupted ? Exit::interrupted : Exit::answered;
}

}  // namespace

Command plan_command() {
    return {.name = "plan",
            .summary = "Find the fastest route that wins, or prove that none does",
            .example = "warcast plan ambush.txt\nwarcast plan castile.txt --recruit --km-per-day 30",
            .options = with_rule_options(
                {{.name = "MAP", .help = "A map file, or - for standard input", .required = true},
                 {.name = "--budget",
                  .value = "N",
                  .help = fmt::format("Give up after N steps of search ({}: up to 30 s and 2 GB)",
                                      PlanOptions{}.budget)}}),
            .run = find_plan};
}

}  // namespace warcast::cli
