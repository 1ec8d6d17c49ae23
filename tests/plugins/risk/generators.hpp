// Random rules and troops for property tests, and a measure of how far two results differ.
#pragma once

#include <algorithm>
#include <cmath>
#include <ostream>
#include <vector>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "commands/common/words.hpp"
#include "odds/outcomes.hpp"

namespace risk {

inline std::ostream& operator<<(std::ostream& out, const Rules& rules) {
    return out << describe(rules).english();
}
inline std::ostream& operator<<(std::ostream& out, Forces forces) {
    return out << forces.attackers << " against " << forces.defenders;
}

}  // namespace risk

namespace risk::testing {

/// Evenly from `least` to `most`, both included, from the first case on.
template <class Number>
Number any(Number least, Number most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<Number>(least, most + 1));
}

/// Mixed for one side in three.
inline Sides any_sides(int most) {
    std::vector<int> list(any(0, 2) == 0 ? any<std::size_t>(2, max_dice) : 1);
    std::ranges::generate(list, [most] { return any(2, most); });
    return Sides(list);
}

/// Few sides and large modifiers make degenerate dice common: waves with impossible or certain results.
inline Rules any_rules(int most_dice = max_dice, int most_sides = 6) {
    return {.attack_dice = any(1, most_dice),
            .defence_dice = any(1, most_dice),
            .attack_sides = any_sides(most_sides),
            .defence_sides = any_sides(most_sides),
            .ties = any(0, 1) == 0 ? Side::defender : Side::attacker,
            .defence_highest = any(0, 1) * any(-4, 4),
            .defence_all = any(0, 1) * any(-2, 2),
            .defence_lowest = any(0, 1) * any(0, 1) * any(-4, 4),
            .attack_highest = any(0, 1) * any(0, 1) * any(-4, 4),
            .attack_lowest = any(0, 1) * any(0, 1) * any(-4, 4),
            .attack_all = any(0, 1) * any(0, 1) * any(-2, 2)};
}

/// Modifiers on both sides let a short hand win pairs that a long one cannot.
inline Rules any_odd_rules(int most_dice = 3) {
    Rules rules = any_rules(most_dice, 5);
    for (int Rules::* modifier : {&Rules::attack_highest, &Rules::attack_lowest, &Rules::defence_lowest}) {
        rules.*modifier = any(0, 1) * any(-3, 3);
    }
    return rules;
}

inline double largest_gap(const Outcomes& x, const Outcomes& y) {
    double gap = 0;
    for (const Tally Outcomes::* side : {&Outcomes::wins, &Outcomes::defeats}) {
        const Tally& xs = x.*side;
        const Tally& ys = y.*side;
        for (Troops left = std::min(xs.fewest(), ys.fewest()); left <= std::max(xs.most(), ys.most());
             ++left) {
            gap = std::max(gap, std::abs(xs[left] - ys[left]));
        }
    }
    return gap;
}

inline double total_chance(const Outcomes& outcomes) {
    return outcomes.wins.total() + outcomes.defeats.total();
}

inline constexpr Rules classic{.defence_dice = 2};

}  // namespace risk::testing
