// Balanced Blitz, as in RISK: Global Domination 3.3: likely results gain, and rare ones vanish.
#pragma once

#include "odds/outcomes.hpp"

namespace risk {

/// Reshapes the outcomes of one battle, which must sum to 1.
Outcomes balance(const Outcomes& true_dice);

/// The chance of winning that balance() leaves. It depends on the true chance alone.
double balance_win(double true_win);

}  // namespace risk
