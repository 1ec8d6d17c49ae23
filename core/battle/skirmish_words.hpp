#pragma once

#include <warcast/battle/rule_table.hpp>
#include <warcast/battle/skirmish.hpp>

namespace warcast {

/// "range ignored", or "lines 30 m apart".
Message distance_words(Distance distance);

/// Each race that takes part, ours first.
std::vector<std::string> races_in(const Skirmish& skirmish);

/// "100 Wrives against 90 Radaiteran"
Message subject_words(const Skirmish& skirmish);

/// The rules of a lone battle, in one line.
Message rules_words(const Skirmish& skirmish);

const RuleTable<BattleRules>& battle_rule_table();
std::vector<std::string> departures(const BattleRules& rules);

}  // namespace warcast
