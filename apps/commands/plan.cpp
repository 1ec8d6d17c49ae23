#include <algorithm>
#include <charconv>
#include <limits>

#include "cli/campaigns.hpp"
#include "cli/rule_options.hpp"
#include "cli/seed.hpp"
#include "cli/signals.hpp"
#include "commands/commands.hpp"
#include "views/plan_view.hpp"

namespace warcast::cli {
namespace {

std::optional<double> chance_of(const Arguments& arguments) {
    const auto text = arguments.value("--chance");
    if (!text) {
        return std::nullopt;
    }
    std::string digits = text->substr(0, text->size() - (text->ends_with('%') ? 1 : 0));
    std::ranges::replace(digits, ',', '.');
    double chance = 0;
    const bool read = *std::from_chars(digits.data(), digits.data() + digits.size(), chance).ptr == '\0';
    chance /= text->ends_with('%') ? 100 : 1;
    if (read && chance > 0 && chance <= 1) {
        return chance;
    }
    throw InputError(msg("--chance must be above 0 and up to 1, as 0.9 or 90%, not {}", quote(*text)));
}

/// The first Ctrl-C ends the search, and keeps what it has found.
service::PlanResult plan_until_interrupted(Context& context, const service::PlanRequest& request) {
    const GentleInterrupt gentle;
    service::Environment environment = context.environment();
    environment.progress = [](std::string_view task, double done) {
        if (GentleInterrupt::requested()) {
            throw Interrupted();
        }
        show_progress(task, done);
    };
    log::debug("planning on a budget of " + std::to_string(request.budget));
    return service::plan(request, environment);
}

Exit find_plan(Context& context) {
    const Rules rules = rules_of(context.arguments);
    const auto budget = context.arguments.integer("--budget", 1, std::numeric_limits<std::int64_t>::max());
    const std::optional<double> chance = chance_of(context.arguments);
    const std::string path = context.arguments.value("MAP").value();
    const LoadedMap map(context, path, rules);

    const service::PlanResult result = plan_until_interrupted(
        context,
        {map.input(), rules, budget.value_or(PlanOptions{}.budget), chance, seed_of(context.arguments)});
    context.take(result.receipt);
    for (const Message& warning : result.warnings) {
        log::warn(warning);
    }
    context.json() ? context.out().write_line(dump(plan_json(path, result)))
                   : print_plan(context.out(), result);
    return result.plan.interrupted ? Exit::interrupted : Exit::answered;
}

}  // namespace

Command plan_command() {
    return {
        .name = "plan",
        .summary = translatable("Find the fastest route that wins, or prove that none does"),
        .example = "warcast plan ambush.txt\nwarcast plan castile.txt --recruit --km-per-day 30",
        .options = with_rule_options(
            {{.name = "MAP", .help = translatable("A map file, or - for standard input"), .required = true},
             {.name = "--budget",
              .value = "N",
              .help = translatable("Give up after N steps of search (4000000: up to 30 s and 2 GB)")},
             {.name = "--chance",
              .value = "P",
              .help = translatable(
                  "Win at least this often, as 0.9 or 90% (the default, where a race uses chance)")},
             seed_option()}),
        .run = find_plan};
}

}  // namespace warcast::cli
