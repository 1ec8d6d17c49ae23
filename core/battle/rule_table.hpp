// The engine's rules as data: `--rule`, help, the log and `explain` all work from these tables.
#pragma once

#include <functional>
#include <vector>

#include <warcast/base/error.hpp>
#include <warcast/base/text.hpp>
#include <warcast/plugin/setting.hpp>

namespace warcast {

/// What a rule can change. A search skips the rules that a march gave no chance to matter.
enum class Bearing : std::uint8_t {
    travel,        ///< the route and its days, but nothing that happens along a given route
    battle,        ///< any battle
    later_battle,  ///< the battles after the first
    allies,        ///< who joins the army
    recruits,      ///< the battles that recruits fight
};

/// One choice of `--rule`, and where a struct of rules keeps it.
template <class Owner>
struct Rule {
    Setting setting;  ///< at its default
    std::function<std::int64_t(const Owner&)> get;
    std::function<void(Owner&, std::int64_t)> set;
    Bearing bearing = Bearing::battle;

    [[nodiscard]] Setting in_force(const Owner& owner) const {
        Setting current = setting;
        current.value = get(owner);
        return current;
    }
};

template <class Owner>
using RuleTable = std::vector<Rule<Owner>>;

/// For a member whose values are in the order of the choices.
template <auto member>
auto rule(Setting setting, Bearing bearing = Bearing::battle) {
    return [&]<class Owner, class Value>(Value Owner::* /*member*/) {
        return Rule<Owner>{
            std::move(setting), [](const Owner& owner) { return static_cast<std::int64_t>(owner.*member); },
            [](Owner& owner, std::int64_t value) { owner.*member = static_cast<Value>(value); }, bearing};
    }(member);
}

/// "NAME=VALUE" for each rule that is not at its default.
template <class Owner>
std::vector<std::string> departures(const RuleTable<Owner>& table, const Owner& owner) {
    std::vector<std::string> found;
    for (const Rule<Owner>& rule : table) {
        if (rule.get(owner) != 0) {
            found.push_back(rule.setting.name + "=" + rule.in_force(owner).typed());
        }
    }
    return found;
}

/// Applies "NAME=VALUE". Throws InputError.
template <class Owner>
void apply_rule(const RuleTable<Owner>& table, Owner& owner, std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        throw InputError(msg("{} is not NAME=VALUE; `warcast rules` lists the rules", quote(assignment)));
    }
    const std::string_view name = assignment.substr(0, equals);
    std::vector<std::string> names;
    for (const Rule<Owner>& rule : table) {
        if (rule.setting.name == name) {
            Setting chosen = rule.setting;
            chosen.set(assignment.substr(equals + 1), chosen.name);
            return rule.set(owner, chosen.value);
        }
        names.push_back(rule.setting.name);
    }
    const auto likely = closest(name, names);
    throw InputError(likely ? msg("unknown rule {}: did you mean {}?", quote(name), *likely)
                            : msg("unknown rule {}: use {}", quote(name), or_list(names)));
}

/// A line of rules, and then those departures.
inline Message with_departures(const Message& line, const std::vector<std::string>& departures) {
    return departures.empty() ? line : verbatim("{}, {}", line, joined(departures, ", "));
}

}  // namespace warcast
