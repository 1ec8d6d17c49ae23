// The two armies that `battle` is given.
#pragma once

#include <warcast/army/lineup.hpp>

#include "engine/context.hpp"

namespace warcast::app {

/// The squads as they were typed, under their races' own names.
struct TypedArmies {
    Lineup ours;
    Lineup theirs;
};

Option armies_argument();

/// Reads `COUNT RACE [+ COUNT RACE]... [vs] COUNT RACE [+ COUNT RACE]...`. Throws InputError.
TypedArmies armies_of(Context& context);

}  // namespace warcast::app
