// Every hand that a side can roll, and how each attacking hand fares.
#pragma once

#include <array>
#include <vector>

#include "rules/wave.hpp"

namespace risk {

/// Indexed by the number of defenders that fall in a wave. The attacker loses the other pairs.
using Kills = std::array<double, max_dice + 1>;

struct CountedHand {
    Hand dice;
    double rolls = 0;  ///< how many rolls give it: a whole number, held exactly
};

/// The number of ways in which the first `dice` dice can fall.
double all_rolls(const Sides& sides, int dice);

/// Each arranged hand of `dice` dice, cut to its `kept` highest, in lexicographic order.
std::vector<CountedHand> all_hands(const Rules& rules, Side side, int dice, int kept);

/// For each of `attacks`, how many of the defender's rolls end in each number of kills.
std::vector<Kills> count_kills(const Rules& rules, const std::vector<CountedHand>& attacks, int defence_dice);

}  // namespace risk
