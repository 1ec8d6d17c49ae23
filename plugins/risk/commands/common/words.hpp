// Numbers and rules in words.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <warcast/sdk/bundled/figures.hpp>

#include "rules/rules.hpp"

namespace risk {

using warcast::bundled::mean_words;
using warcast::bundled::percent;
using warcast::sdk::joined;
using warcast::sdk::looked_up;
using warcast::sdk::Message;
using warcast::sdk::msg;
using warcast::sdk::numeral;
using warcast::sdk::plural;
using warcast::sdk::translatable;
using warcast::sdk::verbatim;

/// What the user typed, in quotes and safe for a terminal.
std::string in_quotes(std::string_view text);

/// The columns that the game's own words take on a terminal.
std::size_t width_of(std::string_view text);

/// Rounds a figure for a table.
double to_hundredths(double number);

/// "1 attacker", "2 attackers"
Message counted(Troops number, Side side);

/// "19 attackers (18 fighting)": the troops as the user types them, with the reserve if there is one.
Message army(Troops fighters, Troops reserve);
/// "14 attackers (12 fighting) in 2 stacks": each stack has a reserve of its own.
Message army(std::span<const Troops> stacks, Troops reserve);

constexpr std::string_view name_of(Side side) {
    return side == Side::attacker ? translatable("attacker") : translatable("defender");
}

/// "3 dice against 2, ties to the defender"
Message describe(const Rules& rules);

/// "1 in reserve", "at most 3 move in": a phrase for each rule that is set.
std::vector<Message> describe(const Tactics& tactics);

}  // namespace risk
