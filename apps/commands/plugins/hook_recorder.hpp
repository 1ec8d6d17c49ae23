// Calls a race's hooks on units of the check's choosing.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include <warcast/plugin/race.hpp>

#include "commands/plugins/findings.hpp"

namespace warcast::app {

/// A warcast_unit that can be ordered: health, maximum health, and the race's own members.
using UnitState = std::array<std::int64_t, 8>;

enum class Hook : std::uint8_t { take_turn, receive_blow, rest };
inline constexpr std::array hook_names{"take_turn", "receive_blow", "rest"};

struct HookCall {
    Hook hook = Hook::take_turn;
    UnitState unit{};
    std::int64_t blow = 0;
    bool weak_foe = false;   ///< the foe is of the same race: fresh, or else with 1 health
    std::uint64_t luck = 0;  ///< decides the rolls: 0 gives the lowest, 1 the highest, and others are seeds
};

struct HookResult {
    UnitState unit{};
    Action action = Action::hold;
    std::int64_t amount = 0;  ///< the blow dealt, or the damage taken
    std::string note;
    std::int64_t poison = 0;
    std::int64_t backlash = 0;  ///< the recoil of a turn, or what a blow reflects
    bool again = false;
    std::int64_t rolls = 0;

    bool operator==(const HookResult&) const = default;
};

struct CallRecord {
    HookCall call;
    HookResult result;
    const char* note = nullptr;  ///< the note's address in the plugin, to see if its text changes later
};

/// Calls a race's hooks, and records the results. A result that the host would refuse throws PluginError.
class HookRecorder {
public:
    /// The report, if there is one, hears which hook is about to run.
    HookRecorder(const Race& race, ChildReport* report);

    [[nodiscard]] const Race& race() const { return race_; }
    [[nodiscard]] const std::vector<CallRecord>& records() const { return records_; }
    [[nodiscard]] UnitState fresh() const { return fresh_; }
    [[nodiscard]] bool uses_chance() const { return uses_chance_; }

    /// The calls to try on a unit: turns, a rest and blows of several sizes. Once any hook has rolled a die,
    /// each turn and blow is tried with several kinds of luck.
    [[nodiscard]] std::vector<HookCall> calls_for(const UnitState& unit) const;

    /// Calls a hook without recording it.
    [[nodiscard]] CallRecord invoke(const HookCall& call) const;

    /// Tries every hook on each state, breadth first.
    void explore();

    /// Has one unit take turn after turn, and returns its states. It returns none if a state soon repeats.
    std::vector<UnitState> follow_one_unit();

    /// Whether `receive_blow` or `rest` has done just what Warrior's does, in every call recorded.
    [[nodiscard]] bool acts_as_default(Hook hook) const;

private:
    const HookResult& invoke_and_record(const HookCall& call);
    void visit_nearest_states();

    const Race& race_;
    ChildReport* report_;
    UnitState fresh_;
    bool uses_chance_ = false;
    std::array<std::string, hook_names.size()> steps_;
    std::vector<CallRecord> records_;
};

}  // namespace warcast::app
