#include "commands/odds/odds_view.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "commands/common/break_off.hpp"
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

/// A whole line, or nothing if the attacker never retreats. Under --until, a retreat that follows on
/// wearing the defence down is a success, and is not counted here.
std::string retreat_line(const Session& session, const Setup& setup, const Forecast& forecast) {
    double chance = forecast.retreat;
    Message line =
        msg("The attacker retreats in {} of battles.", percent(chance, forecast.sure_to_retreat()));
    if (setup.tactics.until > 0) {
        const Tally& defenders = forecast.outcomes.retreats.defenders;
        chance = defenders.between(*setup.tactics.until + 1, defenders.most());
        line = msg("The attacker retreats short of that goal in {} of battles.",
                   percent(chance, forecast.stages.back().out_of_reach && forecast.sure_to_retreat()));
    }
    return chance > 0 ? session.words(line) + '\n' : "";
}

/// A stage's number, its troops, its chance and its attackers.
using StageRow = std::array<Message, 4>;

/// The first row holds the headings.
std::string stage_table(const Session& session, const std::vector<StageRow>& rows) {
    std::array<std::size_t, 4> widths{3, 11, 7, 14};
    for (const StageRow& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            widths[i] = std::max(widths[i], width_of(session.words(row[i])));
        }
    }
    std::string text;
    for (const StageRow& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            text += fmt::format("{}{:>{}}", i > 0 ? "  " : "", session.words(row[i]), widths[i]);
        }
        text += '\n';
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
    std::vector<StageRow> rows{
        StageRow{msg("Territory"), msg("Defenders"), msg("Taken"), msg("Attackers moving in")}};
    for (std::size_t i = 0; i < forecast.stages.size(); ++i) {
        const Stage& stage = forecast.stages[i];
        rows.push_back({numeral(i + 1), numeral(targets.territories[i].defenders),
                        percent(stage.taken, stage.certain), mean_words(stage.attackers)});
    }
    return stage_table(session, rows);
}

std::string stack_table(const Session& session, const Setup& setup, const Stacks& stacks,
                        const Forecast& forecast) {
    const Troops reserve = setup.tactics.reserve;
    const bool wears_down = setup.tactics.until > 0;
    const Message taken =
        forecast.stages.size() > 1 ? msg("Territory 1 taken by then") : msg("Taken by then");
    std::vector<StageRow> rows{
        StageRow{msg("Stack"), reserve > 0 ? msg("Attackers (fighting)") : msg("Attackers"),
                 wears_down ? msg("Worn down by then") : taken, msg("Attackers left")}};
    for (std::size_t i = 0; i < stacks.size(); ++i) {
        const Stage& turn = forecast.stacks[i];
        rows.push_back(
            {numeral(i + 1),
             reserve > 0 ? verbatim("{} ({})", stacks[i] + reserve, stacks[i]) : numeral(stacks[i]),
             wears_down ? percent(turn.worn_down, turn.out_of_reach) : percent(turn.taken, turn.certain),
             mean_words(turn.attackers)});
    }
    return stage_table(session, rows);
}

/// Names the rule, if any, that stops even an army without losses before some territory of a chain.
std::string dead_end_line(const Session& session, const Setup& setup, Troops attackers,
                          const Targets& targets) {
    for (std::size_t i = 0; i < targets.territories.size(); ++i) {
        const Territory& territory = targets.territories[i];
        if (attackers <= 0) {
            return session.words(msg("Territory {} is never attacked: nobody is left to march on.", i + 1)) +
                   '\n';
        }
        if (const auto cause = break_off(setup, territory.rules, {attackers, territory.defenders}, 0)) {
            return session.words(msg("Territory {} is never attacked. {}", i + 1, cause->text)) + '\n';
        }
        attackers = std::min(attackers, setup.tactics.move_in.value_or(attackers)) - territory.garrison;
    }
    return "";
}

Message verdict_text(const Setup& setup, const Stacks& stacks, const Targets& targets, const Stage& last) {
    const Message attackers = army(stacks, setup.tactics.reserve);
    const Message win = percent(last.taken, last.certain);
    if (setup.tactics.until > 0) {
        return msg("{} against {}: {} to wear them down to {} or fewer, and {} to take the territory.",
                   attackers, targets.text(), percent(last.worn_down, last.out_of_reach),
                   *setup.tactics.until, win);
    }
    return msg(targets.territories.size() > 1 ? translatable("{} against {}: {} to take them all.")
                                              : translatable("{} against {}: {} to win."),
               attackers, targets.text(), win);
}

double expected_attackers(const Forecast& forecast) {
    return forecast.outcomes.attackers_left().mean() + forecast.kept_by_others;
}

Json outcomes_json(const Outcomes& outcomes) {
    Json listed = Json::array();
    for (const auto& [left, chance] : outcomes.line()) {
        if (chance >= least_listed) {
            listed.push_back(Json::object(
                {{"attackers", left.attackers}, {"defenders", left.defenders}, {"probability", chance}}));
        }
    }
    return listed;
}

Json stacks_json(const Stacks& stacks, const std::vector<Stage>& turns) {
    Json listed = Json::array();
    for (std::size_t i = 0; i < stacks.size(); ++i) {
        listed.push_back(Json::object({{"attackers", stacks[i]},
                                       {"taken", turns[i].taken},
                                       {"expected_attackers", turns[i].attackers}}));
    }
    return listed;
}

}  // namespace

Json odds_json(const Setup& setup, const Stacks& stacks, const Forecast& forecast) {
    Json taken = Json::array();
    Json certain = Json::array();
    for (const Stage& stage : forecast.stages) {
        taken.push_back(stage.taken);
        certain.push_back(stage.certain);
    }
    const Tally defenders = forecast.outcomes.defenders_left();
    Json answer = {{"rules", setup.json()},
                   {"win", forecast.stages.back().taken},
                   {"taken", taken},
                   {"expected_attackers", expected_attackers(forecast)},
                   {"expected_defenders", defenders.mean()},
                   {"attackers_range", usual_range(forecast.outcomes.attackers_left())},
                   {"defenders_range", usual_range(defenders)},
                   {"retreat", forecast.retreat}};
    if (stacks.size() > 1) {
        answer.erase("attackers_range");
        answer["stacks"] = stacks_json(stacks, forecast.stacks);
    } else if (forecast.stages.size() == 1) {
        answer["outcomes"] = outcomes_json(forecast.outcomes);
    }
    if (setup.tactics.until) {
        answer["worn_down"] = forecast.stages.back().worn_down;
    }
    answer["certain"] = certain;
    return answer;
}

std::string odds_text(const Session& session, const Setup& setup, const Stacks& stacks,
                      const Targets& targets, const Forecast& forecast) {
    const Stage& last = forecast.stages.back();
    const Outcomes& outcomes = forecast.outcomes;
    const bool one_stack = stacks.size() == 1;
    std::string text = session.words(
        verbatim("{}\n{}\n", verdict_text(setup, stacks, targets, last), setup.text(targets.territories)));
    if (!one_stack) {
        text += '\n' + stack_table(session, setup, stacks, forecast);
    }
    if (forecast.stages.size() > 1) {
        text += '\n' + territory_table(session, targets, forecast) +
                own_rules_lines(session, setup, targets) +
                dead_end_line(session, setup, std::ranges::max(stacks), targets);
    }
    const Message attackers =
        one_stack ? survivors_line(Side::attacker, outcomes.attackers_left())
                  : msg("Attackers left: {} on average.", mean_words(expected_attackers(forecast)));
    text += session.words(verbatim("\n{}{}\n{}\n", retreat_line(session, setup, forecast), attackers,
                                   survivors_line(Side::defender, outcomes.defenders_left())));
    return one_stack ? text + '\n' + histogram(session, outcomes) : text;
}

}  // namespace risk
