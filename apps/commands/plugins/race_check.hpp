#pragma once

#include <warcast/plugin/race.hpp>

#include "commands/plugins/findings.hpp"

namespace warcast::plugin_tools {

/// "108 health, 113 damage, 14-28 m"
Message facts_words(const warcast_facts& facts);

/// Puts units through turns, blows and rests, and writes what it finds of their values and their determinism.
void check_race(const Race& race, ChildReport& report);

}  // namespace warcast::plugin_tools
