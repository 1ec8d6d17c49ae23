// The names of the two players of a battle.
#pragma once

#include <string>

#include "commands/common/parse.hpp"

namespace risk {

/// A side that has no name has an empty one.
struct Players {
    std::string attacker;
    std::string defender;

    [[nodiscard]] const std::string& of(Side side) const {
        return side == Side::attacker ? attacker : defender;
    }
    [[nodiscard]] bool named(Side side) const { return !of(side).empty(); }
    /// The player's name, or else "attacker" or "defender".
    [[nodiscard]] std::string label(Side side) const {
        return named(side) ? of(side) : std::string(name_of(side));
    }

    /// Chooses a wording by which of the sides have names.
    [[nodiscard]] const char* choose(const char* neither, const char* attacker_only,
                                     const char* defender_only, const char* both) const {
        if (attacker.empty()) {
            return defender.empty() ? neither : defender_only;
        }
        return defender.empty() ? attacker_only : both;
    }

    /// The English text of an event, with the names put in for {attacker} and {defender}. When the host
    /// translates a stored sentence, it leaves alone whatever stands for such a word.
    [[nodiscard]] std::string english(const Message& sentence) const;
};

/// The same for every way to type one name: "José" and "JOSÉ", with the accent composed or not. A name
/// without the accent is another, as "Pena" is not "Peña".
std::string folded_name(const std::string& name);

/// Refuses a name that is empty, long or unprintable, and one name for both sides.
Players read_players(const Session& session);

}  // namespace risk
