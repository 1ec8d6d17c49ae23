#pragma once

#include <warcast/campaign/rules_words.hpp>

#include "support/random_inputs.hpp"

namespace warcast::testing {

/// With about half of the engine's rules read in some other way.
inline Rules any_reading_of(Rules rules) {
    for (const Rule<Rules>& rule : rule_table()) {
        if (one_in(2)) {
            rule.set(rules, any_from(0, std::ssize(rule.setting.choices) - 1));
        }
    }
    return rules;
}

/// With about half of the races' choices made anew, but never so that a hook rolls.
inline Roster any_reading_of(const Roster& plain) {
    Roster roster = plain;
    for (const Race* race : plain.races()) {
        for (Setting setting : race->settings()) {
            setting.value = setting.choices.empty() || one_in(2)
                                ? setting.value
                                : any_from(0, std::ssize(setting.choices) - 1);
            if (setting.typed() != "random") {
                roster.set(race->name() + "." + setting.name + "=" + setting.typed());
            }
        }
    }
    return roster;
}

}  // namespace warcast::testing
