// The sentences of a battle that speak of its players. Players::english() puts in their names.
#pragma once

#include "commands/common/players.hpp"

namespace risk {

/// "Ana attacks Luis: 12 against 9", or only the `armies` if neither side has a name.
Message opening_text(const Players& players, const Message& armies);

/// "attacker loses 2", or "Ana loses 1, Luis loses 1"
Message losses_text(const Players& players, Forces losses);

/// Who won, after how many waves, and with how many troops. Forces that are not decided mean a retreat.
Message ending_text(const Players& players, Forces left, Troops waves);

}  // namespace risk
