#pragma once

#include <warcast/battle/skirmish_words.hpp>
#include <warcast/campaign/rules.hpp>

namespace warcast {

/// How a route was chosen, if the rules did not choose it.
inline constexpr const char* route_by_hand = translatable("route given by hand");
inline constexpr const char* planned_route = translatable("planned route");

/// What describe(Rules) gives in English.
Message rules_words(const Rules& rules, std::string_view route = {});

}  // namespace warcast
