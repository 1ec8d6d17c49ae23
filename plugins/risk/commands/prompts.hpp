// The questions of `risk battle`. Each is asked again after a bad answer; the end of input is a refusal.
#pragma once

#include <optional>

#include "commands/parse.hpp"
#include "odds/assault.hpp"

namespace risk {

Troops ask_troops(const Session& session, Side side, const Limit& limit, Troops reserve);

/// Shows the odds as they stand, and takes the next wave's dice. Returns nothing for a retreat.
std::optional<Roll> ask_roll(const Session& session, const Rules& rules, Forces forces, const Stage& odds);

}  // namespace risk
