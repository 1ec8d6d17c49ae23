#pragma once

#include <cstdint>

#include "engine/context.hpp"

namespace warcast::app {

Option seed_option();

/// The value of --seed, or else a new one. Throws InputError.
std::uint64_t seed_of(const Arguments& arguments);

Option odds_option();

/// Says so if that leaves a --seed unused.
bool wants_odds(const Context& context);

}  // namespace warcast::app
