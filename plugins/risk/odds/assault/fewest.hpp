// The fewest troops that reach a wanted chance.
#pragma once

#include <optional>

#include "odds/assault/assault.hpp"

namespace risk {

/// Whether a side's chance is sure never to fall when it gets one more troop, so that a search may bisect.
/// An extra die lowers no other die, and an extra pair costs at most the extra troop. But the new die can
/// take a bonus for the lowest die away from a better one, and then the searches try every number in turn.
bool more_never_harms(const Rules& rules);

/// The fewest attackers whose chance of taking every territory is at least `chance`, if any up to `limit`.
std::optional<Troops> fewest_attackers(Assault& assault, double chance, Troops limit,
                                       const Progress& progress = {});

/// An attack on one territory whose defenders are yet to be chosen.
struct Threat {
    Stacks stacks;
    Rules rules;
    Mode mode = Mode::true_dice;
    Tactics tactics{};
};

/// The fewest defenders whose chance of keeping the territory is at least `chance`, if any up to `limit`.
std::optional<Troops> fewest_defenders(const Threat& threat, double chance, Troops limit,
                                       const Progress& progress = {});

}  // namespace risk
