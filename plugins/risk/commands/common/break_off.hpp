// Says which rule makes the attacker retreat.
#pragma once

#include <optional>
#include <string_view>

#include "commands/common/setup.hpp"

namespace risk {

/// The rule that makes the attacker retreat, and a sentence that says so.
struct BreakOff {
    std::string_view rule;  ///< as JSON names it
    Message text;           ///< Players::english() must finish it if it names the defender
};

/// The first rule, if any, that makes the attacker retreat from an undecided battle after `waves`.
std::optional<BreakOff> break_off(const Setup& setup, const Rules& rules, Forces forces, Troops waves);

/// Refuses an attack that a rule would break off before its first wave.
void refuse_if_never_begun(const Setup& setup, const Territory& territory, Troops fighters);

}  // namespace risk
