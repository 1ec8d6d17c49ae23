#pragma once

#include <warcast/battle/skirmish_words.hpp>
#include <warcast/campaign/rules.hpp>

namespace warcast {

/// How a route was chosen, if the rules did not choose it.
inline constexpr const char* route_by_hand = translatable("route given by hand");
inline constexpr const char* planned_route = translatable("planned route");

/// What describe(Rules) gives in English.
Message rules_words(const Rules& rules, std::string_view route = {});

/// Every choice of `--rule`, those of a battle too.
const RuleTable<Rules>& rule_table();

/// Those that are not at their defaults, as Rules::set takes them.
inline std::vector<std::string> departures(const Rules& rules) { return departures(rule_table(), rules); }

}  // namespace warcast
