// Shows how many dice the best defence rolls in the first wave.
#pragma once

#include <vector>

#include "commands/common/json.hpp"
#include "commands/common/words.hpp"
#include "odds/battle/best_defence.hpp"

namespace risk {

/// Whole lines: a table by the attacker's dice, or a summary where a table would be long or all alike.
Message choices_text(const std::vector<DefenceChoice>& choices);

Json choices_json(const std::vector<DefenceChoice>& choices);

}  // namespace risk
