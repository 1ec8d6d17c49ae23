// The attacker in the defender's questions.
#pragma once

#include <string_view>

#include "commands/parse.hpp"

namespace risk {

/// The attackers who fight. Refuses those who would retreat at once, whatever the defence.
inline Troops parse_threat(std::string_view text, const Tactics& tactics, const Limit& limit) {
    const Troops fighters = parse_troops(Side::attacker, text, limit, tactics.reserve);
    if (tactics.stop_at && fighters + tactics.reserve <= *tactics.stop_at) {
        throw Refusal(msg("--stop-at {} ends the attack before it begins, with only {}",
                          std::to_string(*tactics.stop_at),
                          counted(fighters + tactics.reserve, Side::attacker)));
    }
    return fighters;
}

}  // namespace risk
