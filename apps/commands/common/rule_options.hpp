// The flags that choose the rules.
#pragma once

#include <warcast/campaign/rules.hpp>

#include "engine/context.hpp"

namespace warcast::app {

Option distance_option();
Distance distance_of(const Arguments& arguments);

Option rests_option();
std::int64_t rests_of(const Arguments& arguments);

/// --rule, for a command that fights lone battles. Rules that bear only on a march are checked, and get
/// a notice.
Option rule_option();
BattleRules battle_rules_of(const Context& context);

/// Appends the options that rules_of reads.
std::vector<Option> with_rule_options(std::vector<Option> first);
Rules rules_of(const Arguments& arguments);

/// Every option that changes the rules: those above, and --set.
std::vector<Option> rule_flag_options();

/// The race's name in a value of --set.
inline std::string race_set_by(const std::string& assignment) {
    return assignment.substr(0, assignment.find('.'));
}

/// The rule flags that were given, as the words of a command line.
std::vector<std::string> rule_flags(const Arguments& arguments);

/// The rule flags and --plugins, as a shell would need them typed, with a space before each word.
std::string rule_flags_as_typed(const Arguments& arguments);

}  // namespace warcast::app
