// Notices for the rules and settings that were given but can change nothing in this command.
#pragma once

#include <warcast/map/map.hpp>

#include "engine/unused_flags.hpp"

namespace warcast::app {

/// A lone battle has no use for the rules that bear only on a march.
void notice_rules_of_a_march(const Context& context);

/// A march has no use for a rule that needs another flag, or that another flag overrides.
void notice_moot_rules(const Context& context);

/// A drawing has no use for --set, nor for the rules that leave its route as it is.
void notice_rules_not_drawn(const Context& context, const Map& map);

/// A value of --set is idle if its race is not among those that fight, or if it is a range and there is no
/// distance. An empty list stands for every race.
void notice_idle_settings(Context& context, const std::vector<std::string>& fighting);

}  // namespace warcast::app
