// Which rule breaks a battle off, in words.
#pragma once

#include <optional>
#include <string_view>

#include "commands/setup.hpp"

namespace risk {

struct BreakOff {
    std::string_view rule;  ///< as JSON names it
    Message text;
};

/// The first rule, if any, that makes the attacker retreat from an undecided battle after `waves`.
std::optional<BreakOff> break_off(const Tactics& tactics, const Rules& rules, Forces forces, Troops waves);

/// Refuses an attack that a rule would break off before its first wave.
void refuse_if_never_begun(const Setup& setup, const Territory& territory, Troops fighters);

}  // namespace risk
