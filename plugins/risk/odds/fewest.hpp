// The fewest troops that reach a wanted chance.
#pragma once

#include <optional>

#include "odds/assault.hpp"

namespace risk {

/// The fewest attackers whose chance of taking every territory is at least `chance`, if `limit` will do.
std::optional<Troops> fewest_attackers(Assault& assault, double chance, Troops limit,
                                       const Progress& progress = {});

}  // namespace risk
