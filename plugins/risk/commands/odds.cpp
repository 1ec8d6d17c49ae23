#include <algorithm>

#include "commands/break_off.hpp"
#include "commands/commands.hpp"
#include "commands/defence_choices.hpp"
#include "commands/histogram.hpp"
#include "commands/odds_stacks.hpp"
#include "commands/odds_words.hpp"
#include "commands/setup.hpp"
#include "commands/words.hpp"

namespace risk {
namespace {

constexpr double least_listed = 1e-15;

Json odds_json(const Setup& setup, const Forecast& forecast) {
    const auto& [stages, outcomes, retreat] = forecast;
    Json taken = Json::array();
    for (const Stage& stage : stages) {
        taken.push(stage.taken);
    }
    const Tally attackers = outcomes.attackers_left();
    const Tally defenders = outcomes.defenders_left();
    Json answer = Json::object({{"rules", setup.json()},
                                {"win", stages.back().taken},
                                {"taken", taken},
                                {"expected_attackers", attackers.mean()},
                                {"expected_defenders", defenders.mean()},
                                {"attackers_range", usual_range(attackers)},
                                {"defenders_range", usual_range(defenders)},
                                {"retreat", retreat}});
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

void run_odds(const Session& session) {
    const Setup setup = read_setup(session);
    const Targets targets = read_targets(session, setup);
    const std::string_view typed = session.value("ATTACKERS").value();
    if (names_stacks(typed)) {
        answer_for_stacks(session, setup, targets, typed);
        return;
    }
    const Troops attackers = parse_troops(Side::attacker, typed, targets.limit, setup.tactics.reserve);
    refuse_if_never_begun(setup, targets.territories.front(), attackers);

    Assault assault(targets.territories, setup.mode, setup.tactics);
    const Forecast forecast =
        assault.forecast(attackers, progress_of(session, translatable("Computing the odds")));
    BestDefence* const defence = assault.best_defence();
    if (session.wants_json()) {
        Json answer = odds_json(setup, forecast);
        if (defence != nullptr) {
            answer.set("first_wave", choices_json(defence->first_choices(attackers)));
        }
        session.answer(answer.text());
        return;
    }
    session.print(odds_text(session, setup, attackers, targets, forecast));
    if (defence != nullptr) {
        session.print('\n' + session.words(choices_text(defence->first_choices(attackers))));
    }
}

}  // namespace

warcast::sdk::Command odds_command() {
    return {.name = "odds",
            .summary = translatable("Will I win, and with how many left?"),
            .example =
                "warcast risk odds 10 10 --rules classic\n"
                "warcast risk odds 12 10 --rules board --stop-at 3\n"
                "warcast risk odds 8+6 10 --rules board\n"
                "warcast risk odds 20 5 3:capital 2:d8 --rules board",
            .options = with_rule_options(
                {{.name = "ATTACKERS",
                  .help = translatable("Troops that attack. 8+6 is two stacks, which attack in turn"),
                  .required = true},
                 targets_option,
                 best_defence_option}),
            .run = run_odds};
}

}  // namespace risk
