#include <algorithm>
#include <charconv>
#include <limits>

#include <warcast/base/text.hpp>
#include <warcast/campaign/rules_words.hpp>

#include "commands/campaign/plan_table.hpp"
#include "commands/campaign/plan_view.hpp"
#include "commands/commands.hpp"
#include "commands/common/idle_flags.hpp"
#include "commands/common/map_input.hpp"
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
    const bool read = *std::from_chars(digits.data(), digits.data() + digits.size(), chance).ptr == '\0';
    chance /= text->ends_with('%') ? 100 : 1;
    if (read && chance > 0 && chance <= 1) {
        return chance;
    }
    throw InputError(msg("--chance must be above 0 and up to 1, as 0.9 or 90%, not {}", quote(*text)));
}

/// The first Ctrl-C ends the search, and keeps what it has found.
service::PlanResult plan_until_interrupted(Context& context, const service::PlanRequest& request) {
    const auto gentle = context.host.take_care(Care::ask_first);
    context.voice.debug("planning on a budget of " + std::to_string(request.budget));
    return service::plan(request, context.environment());
}

service::PlanResult plan_map(Context& context, const std::string& path, const Rules& rules,
                             std::int64_t budget, std::optional<double> chance, std::uint64_t seed) {
    if (context.host.interrupted()) {
        throw InputError(msg("it was not planned, since the search was interrupted"));
    }
    const LoadedMap map(context, path, rules);
    service::PlanResult result = plan_until_interrupted(context, {map.input(), rules, budget, chance, seed});
    context.take(result.receipt);
    for (const Message& warning : result.warnings) {
        context.voice.warn(warning);
    }
    return result;
}

Exit find_plan(Context& context) {
    const Arguments& arguments = context.arguments;
    const Rules rules = rules_of(arguments);
    notice_moot_rules(context);
    notice_idle_settings(context, {});
    const auto budget = arguments.integer("--budget", 1, std::numeric_limits<std::int64_t>::max());
    const auto plan = [&, chance = chance_of(arguments), seed = seed_of(arguments)](const std::string& path) {
        return plan_map(context, path, rules, budget.value_or(PlanOptions{}.budget), chance, seed);
    };
    const bool csv = context.csv();
    Sink& out = context.out();

    if (const std::vector<std::string> paths = arguments.values("MAP"); paths.size() == 1 && !csv) {
        const PlanRow row{paths[0], plan(paths[0])};
        context.json() ? out.write_line(dump(plan_json(row))) : print_plan(out, *row.answer);
        return row.answer->plan.interrupted ? Exit::interrupted : Exit::answered;
    }
    const auto rows = answer_each_map<service::PlanResult>(context, plan);
    const Exit exit =
        print_rows(context, rows, {plan_json, print_plans, print_plans_csv}, rules_words(rules));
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
