#include <algorithm>
#include <limits>

#include <fast_float/fast_float.h>

#include <warcast/base/text.hpp>
#include <warcast/campaign/rules_words.hpp>

#include "commands/campaign/odds_view.hpp"
#include "commands/campaign/plan_recording.hpp"
#include "commands/commands.hpp"
#include "commands/common/idle_flags.hpp"
#include "commands/common/rule_options.hpp"
#include "engine/chance_options.hpp"

namespace warcast::app {
namespace {

std::optional<double> chance_of(const Arguments& arguments) {
    const auto text = arguments.value("--chance");
    if (!text) {
        return std::nullopt;
    }
    std::string digits = text->substr(0, text->size() - (text->ends_with('%') ? 1 : 0));
    digits.erase(digits.find_last_not_of(' ') + 1);
    std::ranges::replace(digits, ',', '.');
    double chance = 0;
    const bool read =
        *fast_float::from_chars(digits.data(), digits.data() + digits.size(), chance).ptr == '\0';
    chance /= text->ends_with('%') ? 100 : 1;
    if (read && chance > 0 && chance <= 1) {
        return chance;
    }
    throw InputError(msg("--chance must be above 0 and up to 1, as 0.9 or 90%, not {}", quote(*text)));
}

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
                       map.village(map.start()).inhabitants, "", if_mixed(map.lineup(map.start()))},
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

/// The first Ctrl-C ends the search, and keeps what it has found. The result lasts until the next map is
/// loaded.
PlanResult plan_map(Context& context, const std::string& path, const Rules& rules, const PlanOptions& options,
                    std::uint64_t seed) {
    const LoadedMap loaded(context, path, rules);
    const Roster& roster = context.roster();
    const auto gentle = context.host.take_care(Care::ask_first);
    context.voice.debug("planning on a budget of " + std::to_string(options.budget));
    const Campaign campaign(loaded.map(), roster, rules);
    const Plan found = plan(campaign, roster, options);
    const Premises premises(loaded, rules, roster, found.usual_route);
    PlanResult result{loaded.map(), found, premises, findings_on(loaded.map(), rules, found, premises)};
    for (const Message& fault : found.winning_races.faults) {
        context.voice.warn(fault);
    }
    // A sure win is marched even with no log, since the answer lists its stops.
    if (!context.arguments.has("--no-record") || context.listen || result.findings.best.verdict) {
        record_plan(context, campaign, loaded.file(), seed, result);
        context.take(result.receipt);
    }
    return result;
}

Exit find_plan(Context& context) {
    const Arguments& arguments = context.arguments;
    const Rules rules = rules_of(arguments);
    notice_moot_rules(context);
    notice_idle_settings(context, {});
    const auto budget = arguments.integer("--budget", 1, std::numeric_limits<std::int64_t>::max());
    const PlanOptions options{budget.value_or(PlanOptions{}.budget), context.progress(),
                              chance_of(arguments)};
    const std::uint64_t seed = seed_of(arguments);
    const bool csv = context.csv();
    Sink& out = context.out();

    if (const std::vector<std::string> paths = arguments.values("MAP"); paths.size() == 1 && !csv) {
        const PlanResult result = plan_map(context, paths[0], rules, options, seed);
        context.json() ? out.write_line(dump(plan_row(paths[0], result).json)) : print_plan(out, result);
        return result.plan.interrupted ? Exit::interrupted : Exit::answered;
    }
    const Exit exit =
        answer_each_map(context, plan_table(), rules_words(rules), [&](const std::string& path) {
            if (context.host.interrupted()) {
                throw InputError(msg("it was not planned, since the search was interrupted"));
            }
            return plan_row(path, plan_map(context, path, rules, options, seed));
        });
    return context.host.interrupted() ? Exit::interrupted : exit;
}

}  // namespace

Command plan_command() {
    return {.name = "plan",
            .summary = translatable("Find the fastest route that wins, or prove that none does"),
            .example = "warcast plan ambush.txt\nwarcast plan castile.txt --recruit --km-per-day 30",
            .options = with_rule_options(
                {maps_argument(),
                 csv_option(),
                 {.name = "--budget",
                  .value = "N",
                  .help = translatable("Give up after N steps of search (4000000: up to 30 s and 2 GB)")},
                 {.name = "--chance",
                  .value = "P",
                  .help = translatable(
                      "Win at least this often, as 0.9 or 90% (the default, where a race uses chance)")},
                 seed_option()}),
            .run = find_plan,
            .records = true};
}

}  // namespace warcast::app
