#pragma once

#include "commands/classroom/readings.hpp"

namespace warcast::service {

/// A choice or a number, and how to set it.
struct ListedRule {
    Setting setting;   ///< under its whole name, with the value in force
    std::string flag;  ///< "--rule" and "--set" take NAME=VALUE, and any other flag just the value
    std::string race;  ///< empty for the engine's
};

/// The engine's, and then each race's.
inline std::vector<ListedRule> list_rules(const Roster& roster, const Rules& rules) {
    std::vector<ListedRule> listed;
    for (const EngineChoice& choice : engine_choices(rules)) {
        listed.push_back({choice.setting, choice.flag, ""});
    }
    for (const Race* race : roster.races()) {
        for (Setting setting : race->settings()) {
            setting.name = race->name() + "." + setting.name;
            listed.push_back({std::move(setting), "--set", race->name()});
        }
    }
    return listed;
}

}  // namespace warcast::service
