#include <algorithm>

#include "commands/commands.hpp"
#include "commands/common/break_off.hpp"
#include "commands/odds/defence_choices.hpp"
#include "commands/odds/odds_view.hpp"

namespace risk {
namespace {

void run_odds(const Session& session) {
    const Setup setup = read_setup(session);
    const auto typed = split_stacks(session.value("ATTACKERS").value());
    const Targets targets = read_targets(session, setup, limit_for_stacks(typed.size(), setup));
    const Stacks stacks = parse_stacks(typed, targets.limit, setup.tactics.reserve);
    refuse_if_never_begun(setup, targets.territories.front(), std::ranges::max(stacks));

    Assault assault(targets.territories, setup.mode, setup.tactics);
    const Forecast forecast =
        assault.forecast(stacks, progress_of(session, translatable("Computing the odds")));
    BestDefence* const defence = assault.best_defence();
    if (session.wants_json()) {
        Json answer = odds_json(setup, stacks, forecast);
        if (defence != nullptr) {
            answer["first_wave"] = choices_json(defence->first_choices(stacks.front()));
        }
        session.answer(answer.dump());
        return;
    }
    session.print(odds_text(session, setup, stacks, targets, forecast));
    if (defence != nullptr) {
        session.print('\n' + session.words(choices_text(defence->first_choices(stacks.front()))));
    }
}

}  // namespace

warcast::sdk::Command odds_command() {
    return {.name = "odds",
            .summary = translatable("Will I win, and with how many left?"),
            .example =
                "warcast risk odds 10 10 --rules classic\n"
                "warcast risk odds 12 10 --rules board --stop-at 3\n"
                "warcast risk odds 12 10 --rules board --until 3\n"
                "warcast risk odds 14+6 5 3 2 --rules board --leave 3,1\n"
                "warcast risk odds 20 5 3:capital 2:d8 --rules board",
            .options = with_rule_options(
                {{.name = "ATTACKERS",
                  .help = translatable("Troops that attack. 8+6 is two stacks, which attack in turn"),
                  .required = true},
                 targets_option,
                 best_defence_option,
                 until_option}),
            .run = run_odds};
}

}  // namespace risk
