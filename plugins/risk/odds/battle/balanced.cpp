#include "odds/battle/balanced.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace risk {
namespace {

constexpr double hopeless = 0.05 + 1e-13;  // a chance of exactly 5% is hopeless, however it was rounded
constexpr double win_power = 1.3;
constexpr double tail = 0.1;
constexpr double outcome_power = 1.8;

double favour_the_favourite(double win) {
    if (win <= hopeless) {
        return 0;
    }
    if (1 - win <= hopeless) {
        return 1;
    }
    return std::pow(win, win_power) / (std::pow(win, win_power) + std::pow(1 - win, win_power));
}

void scale_to(std::span<Outcome> outcomes, double wanted) {
    double sum = 0;
    for (const Outcome& outcome : outcomes) {
        sum += outcome.chance;
    }
    for (Outcome& outcome : outcomes) {
        outcome.chance = sum > 0 ? outcome.chance / sum * wanted : 0;
    }
}

template <class Iterator>
void cut_tail(Iterator outcome) {
    for (double left = tail; left > 0; ++outcome) {
        const double cut = std::min(left, outcome->chance);
        outcome->chance -= cut;
        left -= cut;
    }
}

}  // namespace

double balance_win(double true_win) {
    return std::clamp((favour_the_favourite(true_win) - tail) / (1 - 2 * tail), 0.0, 1.0);
}

Outcomes balance(const Outcomes& true_dice) {
    std::vector<Outcome> line = true_dice.line();
    const auto first_defeat = std::find_if(
        line.begin(), line.end(), [](const Outcome& outcome) { return outcome.left.attackers == 0; });
    const auto share_out = [&](double win) {
        scale_to({line.begin(), first_defeat}, win);
        scale_to({first_defeat, line.end()}, 1 - win);
    };

    const double true_win = true_dice.win();
    share_out(favour_the_favourite(true_win));
    cut_tail(line.begin());
    cut_tail(line.rbegin());
    for (Outcome& outcome : line) {
        outcome.chance = std::pow(outcome.chance, outcome_power);
    }
    share_out(balance_win(true_win));

    Outcomes balanced;
    for (const auto& [left, chance] : line) {
        balanced.add(left, chance);
    }
    return balanced;
}

}  // namespace risk
