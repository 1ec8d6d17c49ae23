#include <algorithm>

#include "commands/commands.hpp"
#include "commands/common/setup.hpp"
#include "commands/odds/defence_choices.hpp"
#include "commands/odds/odds_view.hpp"

namespace risk {
namespace {

constexpr std::size_t max_stacks = 20;
constexpr Limit stacks_limit{10'000, translatable("stacks that attack in turn")};

/// The fighters of each stack.
std::vector<Troops> parse_stacks(std::string_view text, Troops reserve) {
    if (const auto count = std::ranges::count(text.substr(1), '+') + 1; count > Troops{max_stacks}) {
        throw Refusal(msg("{} stacks is over the limit of {}", count, max_stacks));
    }
    std::vector<Troops> stacks;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find('+', std::max<std::size_t>(start, 1)), text.size());
        if (end == start) {
            throw Refusal(msg("{} lacks a stack's troops; type stacks as 8+6", in_quotes(text)));
        }
        stacks.push_back(
            parse_troops(Side::attacker, text.substr(start, end - start), stacks_limit, reserve));
        start = end + 1;
    }
    return stacks;
}

void check_target(const Setup& setup, const Targets& targets) {
    if (targets.territories.size() > 1) {
        throw Refusal(msg("stacks attack one territory, not a chain of {}", targets.territories.size()));
    }
    if (setup.mode == Mode::best_defence) {
        throw Refusal(msg("--best-defence takes one stack of attackers, not several"));
    }
    parse_troops(Side::defender, std::to_string(targets.territories.front().defenders), stacks_limit);
}

/// Whether the attackers are typed as "8+6". A plus in front is only a sign.
bool names_stacks(std::string_view attackers) {
    return trimmed(attackers).find('+', 1) != std::string_view::npos;
}

void answer_for_stacks(const Session& session, const Setup& setup, const Targets& targets,
                       std::string_view attackers) {
    check_target(setup, targets);
    const std::vector<Troops> stacks = parse_stacks(trimmed(attackers), setup.tactics.reserve);
    const Territory& territory = targets.territories.front();
    refuse_if_never_begun(setup, territory, std::ranges::max(stacks));

    const StacksForecast forecast = attack_in_turn(stacks, territory, setup.mode, setup.tactics,
                                                   progress_of(session, translatable("Computing the odds")));
    if (session.wants_json()) {
        session.answer(stacks_json(setup, stacks, forecast).dump());
    } else {
        session.print(stacks_text(session, setup, targets, stacks, forecast));
    }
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
            answer["first_wave"] = choices_json(defence->first_choices(attackers));
        }
        session.answer(answer.dump());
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
