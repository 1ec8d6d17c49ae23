// Calls a race's hooks on units of the check's choosing.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include <warcast/plugin/race.hpp>

#include "plugin_tools/child_process.hpp"

namespace warcast::plugin_tools {

/// A warcast_unit that can be ordered: health, maximum health, and the race's own.
using UnitState = std::array<std::int64_t, 8>;

enum class Hook : std::uint8_t { take_turn, receive_blow, rest };
inline constexpr std::array hook_names{"take_turn", "receive_blow", "rest"};

struct HookCall {
    Hook hook = Hook::take_turn;
    UnitState unit{};
    std::int64_t blow = 0;
};

struct HookResult {
    UnitState unit{};
    Action action = Action::hold;
    std::int64_t amount = 0;  ///< the blow dealt, or the damage taken
    std::string note;

    bool operator==(const HookResult&) const = default;
};

struct CallRecord {
    HookCall call;
    HookResult result;
    const char* note = nullptr;  ///< where the race keeps it
};

/// Calls a race's hooks, and records the results. A result that the host would refuse throws PluginError.
class HookRecorder {
public:
    HookRecorder(const Race& race, ChildReport& report);

    [[nodiscard]] const Race& race() const { return race_; }
    [[nodiscard]] const std::vector<CallRecord>& records() const { return records_; }
    [[nodiscard]] UnitState fresh() const;

    /// A turn, a rest, and blows of several sizes.
    [[nodiscard]] std::vector<HookCall> calls_for(const UnitState& unit) const;

    /// Calls a hook without recording it.
    [[nodiscard]] CallRecord invoke(const HookCall& call) const;

    /// Tries every hook on each state, breadth first.
    void explore();

    /// The states of a unit that only takes turns, or none if it soon returns to one.
    std::vector<UnitState> follow_one_unit();

    /// Whether `receive_blow` or `rest` has done just what Warrior's does, in every call recorded.
    [[nodiscard]] bool acts_as_default(Hook hook) const;

private:
    const HookResult& invoke_and_record(const HookCall& call) {
        return records_.emplace_back(invoke(call)).result;
    }

    const Race& race_;
    ChildReport& report_;
    std::array<std::string, hook_names.size()> steps_;
    std::vector<CallRecord> records_;
};

}  // namespace warcast::plugin_tools
