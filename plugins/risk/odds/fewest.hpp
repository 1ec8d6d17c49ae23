// The fewest troops that reach a wanted chance.
#pragma once

#include <optional>

#include "odds/assault.hpp"

namespace risk {

/// Whether one more troop is sure never to harm its side, whatever the tactics. Its die lowers none of the
/// others, and the pair that it may add costs at most that troop; but it can take a bonus for the lowest die
/// away from a better one. Where this fails, the searches below try every number in turn.
bool more_never_harms(const Rules& rules);

/// The fewest attackers whose chance of taking every territory is at least `chance`, if `limit` will do.
std::optional<Troops> fewest_attackers(Assault& assault, double chance, Troops limit,
                                       const Progress& progress = {});

/// An attack on one territory whose defenders are yet to be chosen.
struct Threat {
    Troops attackers = 0;  ///< who fight
    Rules rules;
    Mode mode = Mode::true_dice;
    Tactics tactics{};
};

/// The fewest defenders whose chance of keeping the territory is at least `chance`, if `limit` will do.
std::optional<Troops> fewest_defenders(const Threat& threat, double chance, Troops limit,
                                       const Progress& progress = {});

}  // namespace risk
