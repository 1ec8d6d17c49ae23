#include "plugin_tools/hook_recorder.hpp"

#include <algorithm>
#include <bit>
#include <deque>
#include <set>

#include <warcast/army/unit.hpp>
#include <warcast/base/limits.hpp>

namespace warcast::plugin_tools {
namespace {

constexpr std::size_t most_states = 2'000;   ///< of those nearest to a fresh unit
constexpr std::size_t longest_life = 2'000;  ///< in turns, to reach what lies further

}  // namespace

HookRecorder::HookRecorder(const Race& race, ChildReport& report) : race_(race), report_(report) {
    for (std::size_t hook = 0; hook < steps_.size(); ++hook) {
        steps_.at(hook) =
            report.language()(msg_as("a race's hook", "{}'s {}", race.name(), hook_names.at(hook)));
    }
}

UnitState HookRecorder::fresh() const { return std::bit_cast<UnitState>(Unit(race_).state()); }

// The last blow is the hardest that --set can give a plain enemy.
std::vector<HookCall> HookRecorder::calls_for(const UnitState& unit) const {
    std::vector<HookCall> calls{{Hook::take_turn, unit}, {Hook::rest, unit}};
    for (const std::int64_t blow : {std::int64_t{0}, std::int64_t{1}, race_.facts().damage,
                                    std::min(unit[0] / 3, limits::fact), limits::fact}) {
        calls.push_back({Hook::receive_blow, unit, blow});
    }
    return calls;
}

CallRecord HookRecorder::invoke(const HookCall& call) const {
    report_.begin_step(steps_.at(static_cast<std::size_t>(call.hook)));
    CallRecord record{call};
    auto unit = std::bit_cast<warcast_unit>(call.unit);
    if (call.hook == Hook::take_turn) {
        const Deed deed = race_.take_turn(unit);
        record.result = {{}, deed.action, deed.blow, deed.note == nullptr ? "" : deed.note};
        record.note = deed.note;
    } else if (call.hook == Hook::receive_blow) {
        record.result.amount = race_.receive_blow(unit, call.blow);
    } else {
        race_.rest(unit);
    }
    record.result.unit = std::bit_cast<UnitState>(unit);
    return record;
}

void HookRecorder::explore() {
    std::set<UnitState> seen{fresh()};
    for (std::deque<UnitState> waiting{fresh()}; !waiting.empty(); waiting.pop_front()) {
        for (const HookCall& call : calls_for(waiting.front())) {
            const UnitState next = invoke_and_record(call).unit;
            if (next[0] > 0 && seen.size() < most_states && seen.insert(next).second) {
                waiting.push_back(next);
            }
        }
    }
}

std::vector<UnitState> HookRecorder::follow_one_unit() {
    std::set<UnitState> seen;
    std::vector<UnitState> life;
    for (UnitState unit = fresh(); life.size() < longest_life;
         unit = invoke_and_record({Hook::take_turn, unit}).unit) {
        if (!seen.insert(unit).second) {
            return {};
        }
        life.push_back(unit);
    }
    return life;
}

bool HookRecorder::acts_as_default(Hook hook) const {
    return std::ranges::all_of(records_, [hook](const CallRecord& record) {
        const HookCall& call = record.call;
        UnitState expected = call.unit;
        expected[0] = std::max<std::int64_t>(expected[0] - call.blow, 0);
        return call.hook != hook || (record.result.unit == expected && record.result.amount == call.blow);
    });
}

}  // namespace warcast::plugin_tools
