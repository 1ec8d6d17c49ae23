#include <algorithm>

#include <fmt/core.h>

#include "commands/commands.hpp"
#include "commands/histogram.hpp"
#include "commands/setup.hpp"
#include "commands/words.hpp"

namespace risk {
namespace {

constexpr double least_listed = 1e-15;

/// At least 90% of battles leave a number of troops between these two, both included.
std::vector<Troops> usual_range(const Tally& left) { return {left.quantile(0.05), left.quantile(0.95)}; }

Json odds_json(const Setup& setup, const Forecast& forecast) {
    const auto& [stages, outcomes] = forecast;
    Json taken = Json::array();
    for (const Stage& stage : stages) {
        taken.push(stage.taken);
    }
    Json answer = Json::object({{"rules", setup.json()},
                                {"win", stages.back().taken},
                                {"taken", taken},
                                {"expected_attackers", outcomes.wins.mean()},
                                {"expected_defenders", outcomes.defeats.mean()},
                                {"attackers_range", usual_range(outcomes.wins)},
                                {"defenders_range", usual_range(outcomes.defeats)}});
    if (stages.size() == 1) {
        Json listed = Json::array();
        for (const auto& [left, chance] : outcomes.line()) {
            if (chance >= least_listed) {
                listed.push(Json::object(
                    {{"attackers", left.attackers}, {"defenders", left.defenders}, {"probability", chance}}));
            }
        }
        answer.set("outcomes", listed);
    }
    return answer;
}

std::string survivors_line(std::string_view who, const Tally& left) {
    const auto range = usual_range(left);
    return fmt::format("{} left: {} on average, {} to {} in 90% of battles.\n", who, average(left.mean()),
                       grouped(range.front()), grouped(range.back()));
}

std::string territory_lines(const Setup& setup, const Targets& targets, const Forecast& forecast) {
    std::string text = "Territory    Defenders    Taken  Attackers moving in\n";
    for (std::size_t i = 0; i < targets.territories.size(); ++i) {
        const auto& [defenders, rules] = targets.territories[i];
        const Stage& stage = forecast.stages[i];
        text += fmt::format("{:>9}  {:>11}  {:>7}  {:>19}{}\n", i + 1, grouped(defenders),
                            percent(stage.taken, stage.certain), average(stage.attackers),
                            rules == setup.rules ? "" : fmt::format("  ({})", describe(rules)));
    }
    return text;
}

std::string odds_text(const Setup& setup, Troops attackers, const Targets& targets, const Forecast& forecast,
                      bool colour) {
    const Stage& last = forecast.stages.back();
    const bool chain = forecast.stages.size() > 1;
    std::string text =
        fmt::format("{} against {}: {} to {}.\n{}\n", counted(attackers, "attacker"), targets.text(),
                    percent(last.taken, last.certain), chain ? "take them all" : "win", setup.text());
    if (chain) {
        text += fmt::format("\n{}", territory_lines(setup, targets, forecast));
    } else if (const Rules& own = targets.territories.front().rules; own != setup.rules) {
        text += fmt::format("This territory: {}.\n", describe(own));
    }
    return fmt::format("{}\n{}{}\n{}", text, survivors_line("Attackers", forecast.outcomes.wins),
                       survivors_line("Defenders", forecast.outcomes.defeats),
                       histogram(forecast.outcomes, colour));
}

void run_odds(const Session& session) {
    const Setup setup = read_setup(session);
    const Targets targets = read_targets(session, setup);
    const Troops attackers =
        parse_troops(Side::attacker, session.value("ATTACKERS").value(), targets.limit, setup.reserve);

    const Forecast forecast = Assault(targets.territories, setup.mode)
                                  .forecast(attackers, progress_of(session, "Computing the odds"));
    if (session.wants_json()) {
        session.answer(odds_json(setup, forecast).text());
    } else {
        session.print(odds_text(setup, attackers, targets, forecast, session.colour()));
    }
}

}  // namespace

warcast::sdk::Command odds_command() {
    return {
        .name = "odds",
        .summary = "The exact odds of a battle, or of a chain of them",
        .example =
            "warcast risk odds 10 10 --rules classic\n"
            "warcast risk odds 20 5 3:capital 2:d8 --rules board",
        .options = with_rule_options({{.name = "ATTACKERS", .help = "Troops that attack", .required = true},
                                      targets_option,
                                      best_defence_option}),
        .run = run_odds};
}

}  // namespace risk
