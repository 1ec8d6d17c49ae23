// The rules of a campaign as data, so that no search or command needs to know one by name.
#pragma once

#include <warcast/battle/rule_table.hpp>
#include <warcast/campaign/rules.hpp>

namespace warcast {

/// Something that a user may choose on the command line: a rule of the engine, or a race's setting.
struct RuleSetting {
    Setting setting;  ///< with the value in force
    std::string flag;
    Bearing bearing = Bearing::battle;
    std::function<void(Rules&, const std::string& value)> set;  ///< empty for a race's setting
    std::string race = {};                                      ///< empty for a rule of the engine

    /// The words of a command line that choose this value.
    [[nodiscard]] std::vector<std::string> flags(const std::string& value) const {
        return {flag, flag == "--rule" || flag == "--set" ? setting.name + "=" + value : value};
    }
};

/// The rules that have a flag of their own, and then those of `--rule`.
std::vector<RuleSetting> rule_settings(const Rules& in_force);

/// For two sets of rules that differ in one choice: why they give the same answer on every map, if they do.
std::optional<Message> why_moot(const Rules& usual, const Rules& other);

}  // namespace warcast
