#include <algorithm>
#include <array>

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
    const auto& [stages, outcomes, retreat] = forecast;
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

Message survivors_line(const char* sentence, const Tally& left) {
    const auto range = usual_range(left);
    return msg(sentence, average(left.mean()), range.front(), range.back());
}

std::string territory_table(const Session& session, const Targets& targets, const Forecast& forecast) {
    using Row = std::array<Message, 4>;
    const Row headings{msg("Territory"), msg("Defenders"), msg("Taken"), msg("Attackers moving in")};
    const auto line = [&](const Row& row) {
        constexpr std::array<std::size_t, 4> least_widths{3, 11, 7, 14};
        std::string text;
        for (std::size_t i = 0; i < row.size(); ++i) {
            text += fmt::format("{}{:>{}}", i > 0 ? "  " : "", session.words(row[i]),
                                std::max(least_widths[i], width_of(session.words(headings[i]))));
        }
        return text + '\n';
    };
    std::string text = line(headings);
    for (std::size_t i = 0; i < targets.territories.size(); ++i) {
        const Stage& stage = forecast.stages[i];
        text += line({numeral(i + 1), numeral(targets.territories[i].defenders),
                      percent(stage.taken, stage.certain), average(stage.attackers)});
    }
    return text;
}

/// A line for each territory that has dice of its own.
std::string own_rules_lines(const Session& session, const Setup& setup, const Targets& targets) {
    std::string text;
    for (std::size_t i = 0; i < targets.territories.size(); ++i) {
        if (const Rules& own = targets.territories[i].rules; own != setup.rules) {
            text += session.words(targets.territories.size() == 1
                                      ? msg("This territory: {}.", describe(own))
                                      : msg("Territory {}: {}.", i + 1, describe(own)));
            text += '\n';
        }
    }
    return text;
}

std::string odds_text(const Session& session, const Setup& setup, Troops attackers, const Targets& targets,
                      const Forecast& forecast) {
    const Stage& last = forecast.stages.back();
    const bool chain = forecast.stages.size() > 1;
    const Message verdict =
        msg(chain ? translatable("{} against {}: {} to take them all.")
                  : translatable("{} against {}: {} to win."),
            counted(attackers, Side::attacker), targets.text(), percent(last.taken, last.certain));
    return session.words(
        verbatim("{}\n{}\n{}{}\n{}\n{}\n\n{}", verdict, setup.text(),
                 chain ? '\n' + territory_table(session, targets, forecast) : "",
                 own_rules_lines(session, setup, targets),
                 survivors_line(translatable("Attackers left: {} on average, {} to {} in 90% of battles."),
                                forecast.outcomes.wins),
                 survivors_line(translatable("Defenders left: {} on average, {} to {} in 90% of battles."),
                                forecast.outcomes.defeats),
                 histogram(session, forecast.outcomes)));
}

void run_odds(const Session& session) {
    const Setup setup = read_setup(session);
    const Targets targets = read_targets(session, setup);
    const Troops attackers =
        parse_troops(Side::attacker, session.value("ATTACKERS").value(), targets.limit, setup.reserve);

    const Forecast forecast =
        Assault(targets.territories, setup.mode)
            .forecast(attackers, progress_of(session, translatable("Computing the odds")));
    if (session.wants_json()) {
        session.answer(odds_json(setup, forecast).text());
    } else {
        session.print(odds_text(session, setup, attackers, targets, forecast));
    }
}

}  // namespace

warcast::sdk::Command odds_command() {
    return {.name = "odds",
            .summary = translatable("The exact odds of a battle, or of a chain of them"),
            .example =
                "warcast risk odds 10 10 --rules classic\n"
                "warcast risk odds 20 5 3:capital 2:d8 --rules board",
            .options = with_rule_options(
                {{.name = "ATTACKERS", .help = translatable("Troops that attack"), .required = true},
                 targets_option,
                 best_defence_option}),
            .run = run_odds};
}

}  // namespace risk
