#include "commands/odds_stacks.hpp"

#include <algorithm>
#include <numeric>

#include "commands/break_off.hpp"
#include "commands/odds_words.hpp"
#include "odds/stacks.hpp"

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

double attackers_left(const StacksForecast& forecast) {
    return std::accumulate(forecast.stages.begin(), forecast.stages.end(), 0.0,
                           [](double sum, const Stage& stage) { return sum + stage.attackers; });
}

Json stacks_json(const Setup& setup, const std::vector<Troops>& stacks, const StacksForecast& forecast) {
    Json each = Json::array();
    for (std::size_t i = 0; i < stacks.size(); ++i) {
        each.push(Json::object({{"attackers", stacks[i]},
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
                                  msg("Attackers left: {} on average.", average(attackers_left(forecast))),
                                  survivors_line(Side::defender, forecast.defenders)));
}

}  // namespace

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
        session.answer(stacks_json(setup, stacks, forecast).text());
    } else {
        session.print(stacks_text(session, setup, targets, stacks, forecast));
    }
}

}  // namespace risk
