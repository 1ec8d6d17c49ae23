// Numbers and rules in words.
#pragma once

#include <string>
#include <string_view>

#include "rules/rules.hpp"

namespace risk {

/// "1,000,000"
std::string grouped(Troops number);

/// "1,234.57"
std::string average(double number);

/// "1 attacker", "2 attackers"
std::string counted(Troops number, std::string_view noun);

/// "4 attackers against 2 defenders"
std::string versus(Forces forces);

/// "56.76%". Only a `certain` chance is shown as 0% or 100%; any other stops at "<0.01%" or ">99.99%".
std::string percent(double chance, bool certain = false, int decimals = 2);

constexpr std::string_view name_of(Side side) { return side == Side::attacker ? "attacker" : "defender"; }

/// "3 dice against 2, ties to the defender"
std::string describe(const Rules& rules);

}  // namespace risk
