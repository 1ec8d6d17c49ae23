// Notices of the flags that were given but can change nothing, so that nobody believes that they did.
#pragma once

#include <warcast/map/map.hpp>

#include "engine/context.hpp"

namespace warcast::app {

/// For a command that has run: the flags that it never asked for.
void notice_unread_flags(const Context& context);

/// For a flag that the command accepts, and has no use for.
void notice_idle_flag(const Context& context, std::string_view name);

/// For a lone battle: the rules that bear only on a march.
void notice_rules_of_a_march(const Context& context);

/// For a march: the rules that the other flags leave with nothing to decide.
void notice_moot_rules(const Context& context);

/// For a drawing: the rules that do not move the route that it marks, if any, and --set.
void notice_rules_not_drawn(const Context& context, const Map& map);

/// The values of --set for a race that is not among those that fight, or for a range where there is no
/// distance. An empty list stands for every race.
void notice_idle_settings(Context& context, const std::vector<std::string>& fighting);

}  // namespace warcast::app
