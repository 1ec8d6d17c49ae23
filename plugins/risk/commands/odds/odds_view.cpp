#include "commands/odds/odds_view.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include <fmt/core.h>

#include "commands/odds/histogram.hpp"

namespace risk {
namespace {

constexpr double least_listed = 1e-15;

/// At least 90% of battles leave a number of troops between these two, both included.
std::vector<Troops> usual_range(const Tally& left) { return {left.quantile(0.05), left.quantile(0.95)}; }

Message survivors_line(Side side, const Tally& left) {
    const auto range = usual_range(left);
    return msg(side == Side::attacker
                   ? translatable("Attackers left: {} on average, {} to {} in 90% of battles.")
                   : translatable("Defenders left: {} on average, {} to {} in 90% of battles."),
               mean_words(left.mean()), range.front(), range.back());
}

/// A whole line, or nothing if the attacker never retreats.
std::string retreat_line(const Session& session, double chance, bool certain) {
    return chance > 0
               ? session.words(msg("The attacker retreats in {} of battles.", percent(chance, certain))) +
                     '\n'
               : "";
}

/// The headings over a stage's number, its troops, its chance and its attackers.
using StageHeadings = std::array<Message, 4>;

std::string stage_table(const Session& session, const StageHeadings& headings,
                        const std::vector<Message>& troops, const std::vector<Stage>& stages) {
    const auto line = [&](const std::array<Message, 4>& row) {
        constexpr std::array<std::size_t, 4> least_widths{3, 11, 7, 14};
        std::string text;
        for (std::size_t i = 0; i < row.size(); ++i) {
            text += fmt::format("{}{:>{}}", i > 0 ? "  " : "", session.words(row[i]),
                                std::max(least_widths[i], width_of(session.words(headings[i]))));
        }
        return text + '\n';
    };
    std::string text = line(headings);
    for (std::size_t i = 0; i < stages.size(); ++i) {
        text += line({numeral(i + 1), troops[i], percent(stages[i].taken, stages[i].certain),
                      mean_words(stages[i].attackers)});
    }
    return text;
}

/// A line for each territory whose dice the line of rules does not show.
std::string own_rules_lines(const Session& session, const Setup& setup, const Targets& targets) {
    if (same_dice(targets.territories)) {
        return "";
    }
    std::string text;
    for (std::size_t i = 0; i < targets.territories.size(); ++i) {
        if (const Rules& own = targets.territories[i].rules; own != setup.rules) {
            text += session.words(msg("Territory {}: {}.", i + 1, describe(own))) + '\n';
        }
    }
    return text;
}

std::string territory_table(const Session& session, const Targets& targets, const Forecast& forecast) {
    std::vector<Message> defenders;
    defenders.reserve(targets.territories.size());
    for (const Territory& territory : targets.territories) {
        defenders.push_back(numeral(territory.defenders));
    }
    return stage_table(session,
                       {msg("Territory"), msg("Defenders"), msg("Taken"), msg("Attackers moving in")},
                       defenders, forecast.stages);
}

/// Names the rule, if any, that stops even an army without losses before some territory of a chain.
std::string dead_end_line(const Session& session, const Setup& setup, Troops attackers,
                          const Targets& targets) {
    for (std::size_t i = 0; i < targets.territories.size() && attackers > 0; ++i) {
        const Territory& territory = targets.territories[i];
        if (const auto cause =
                break_off(setup.tactics, territory.rules, {attackers, territory.defenders}, 0)) {
            return session.words(msg("Territory {} is never attacked. {}", i + 1, cause->text)) + '\n';
        }
        attackers = std::min(attackers, setup.tactics.move_in.value_or(attackers)) - 1;
    }
    return "";
}

double attackers_left(const StacksForecast& forecast) {
    return std::accumulate(forecast.stages.begin(), forecast.stages.end(), 0.0,
                           [](double sum, const Stage& stage) { return sum + stage.attackers; });
}

}  // namespace

Json odds_json(const Setup& setup, const Forecast& forecast) {
    const auto& [stages, outcomes, retreat] = forecast;
    Json taken = Json::array();
    for (const Stage& stage : stages) {
        taken.push_back(stage.taken);
    }
    const Tally attackers = outcomes.attackers_left();
    const Tally defenders = outcomes.defenders_left();
    Json answer = {{"rules", setup.json()},
                   {"win", stages.back().taken},
                   {"taken", taken},
                   {"expected_attackers", attackers.mean()},
                   {"expected_defenders", defenders.mean()},
                   {"attackers_range", usual_range(attackers)},
                   {"defenders_range", usual_range(defenders)},
                   {"retreat", retreat}};
    if (stages.size() == 1) {
        Json listed = Json::array();
        for (const auto& [left, chance] : outcomes.line()) {
            if (chance >= least_listed) {
                listed.push_back(Json::object(
                    {{"attackers", left.attackers}, {"defenders", left.defenders}, {"probability", chance}}));
            }
        }
        answer["outcomes"] = listed;
    }
    return answer;
}

std::string odds_text(const Session& session, const Setup& setup, Troops attackers, const Targets& targets,
                      const Forecast& forecast) {
    const Stage& last = forecast.stages.back();
    const bool chain = forecast.stages.size() > 1;
    const Message verdict =
        msg(chain ? translatable("{} against {}: {} to take them all.")
                  : translatable("{} against {}: {} to win."),
            army(attackers, setup.tactics.reserve), targets.text(), percent(last.taken, last.certain));
    const Outcomes& outcomes = forecast.outcomes;
    const bool sure_to_retreat = last.certain && outcomes.wins.empty() && outcomes.defeats.empty();
    return session.words(
        verbatim("{}\n{}\n{}{}{}\n{}{}\n{}\n\n{}", verdict, setup.text(targets.territories),
                 chain ? '\n' + territory_table(session, targets, forecast) : "",
                 own_rules_lines(session, setup, targets), dead_end_line(session, setup, attackers, targets),
                 retreat_line(session, forecast.retreat, sure_to_retreat),
                 survivors_line(Side::attacker, outcomes.attackers_left()),
                 survivors_line(Side::defender, outcomes.defenders_left()), histogram(session, outcomes)));
}

Json stacks_json(const Setup& setup, const std::vector<Troops>& stacks, const StacksForecast& forecast) {
    Json each = Json::array();
    for (std::size_t i = 0; i < stacks.size(); ++i) {
        each.push_back(Json::object({{"attackers", stacks[i]},
                                     {"taken", forecast.stages[i].taken},
                                     {"expected_attackers", forecast.stages[i].attackers}}));
    }
    const double win = forecast.stages.back().taken;
    return Json::object({{"rules", setup.json()},
                         {"win", win},
                         {"retreat", forecast.retreat},
                         {"taken", Json::array({win})},
                         {"expected_attackers", attackers_left(forecast)},
                         {"expected_defenders", forecast.defenders.mean()},
                         {"defenders_range", usual_range(forecast.defenders)},
                         {"stacks", each}});
}

std::string stacks_text(const Session& session, const Setup& setup, const Targets& targets,
                        const std::vector<Troops>& stacks, const StacksForecast& forecast) {
    const Stage& last = forecast.stages.back();
    const Troops attackers = std::accumulate(stacks.begin(), stacks.end(), Troops{0});
    const Troops reserve = setup.tactics.reserve;
    const Message verdict =
        msg("{} in {} stacks against {}: {} to win.", army(attackers, reserve * std::ssize(stacks)),
            stacks.size(), targets.text(), percent(last.taken, last.certain));
    const StageHeadings headings{msg("Stack"), reserve > 0 ? msg("Attackers (fighting)") : msg("Attackers"),
                                 msg("Taken by then"), msg("Attackers left")};
    std::vector<Message> troops;
    troops.reserve(stacks.size());
    for (const Troops fighters : stacks) {
        troops.push_back(reserve > 0 ? verbatim("{} ({})", fighters + reserve, fighters) : numeral(fighters));
    }
    return session.words(verbatim("{}\n{}\n\n{}\n{}{}\n{}\n", verdict, setup.text(targets.territories),
                                  stage_table(session, headings, troops, forecast.stages),
                                  retreat_line(session, forecast.retreat, false),
                                  msg("Attackers left: {} on average.", mean_words(attackers_left(forecast))),
                                  survivors_line(Side::defender, forecast.defenders)));
}

}  // namespace risk
