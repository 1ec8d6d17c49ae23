#include "commands/plugins/hook_recorder.hpp"

#include <algorithm>
#include <bit>
#include <deque>
#include <optional>
#include <set>

#include <warcast/army/unit.hpp>
#include <warcast/base/limits.hpp>

namespace warcast::app {
namespace {

constexpr std::size_t most_states = 2'000;   ///< how many states to explore, nearest to a fresh unit first
constexpr std::size_t longest_life = 2'000;  ///< how many turns to follow one unit, to reach later states
constexpr std::uint64_t kinds_of_luck = 4;

/// The rolls of one call. Only the first few are extreme, since a hook may roll until its luck turns.
class LoadedDice final : public Dice {
public:
    explicit LoadedDice(std::uint64_t luck) : luck_(luck) {}

private:
    std::int64_t draw_roll(std::int64_t sides) override {
        constexpr std::int64_t extreme_rolls = 4;
        if (luck_ <= 1 && rolls() <= extreme_rolls) {
            return luck_ == 0 ? 1 : sides;
        }
        return (seeded_ ? *seeded_ : seeded_.emplace(luck_)).roll(sides);
    }

    std::uint64_t luck_;
    std::optional<SeededDice> seeded_;  // costly to make, and seldom needed
};

}  // namespace

HookRecorder::HookRecorder(const Race& race, ChildReport* report)
    : race_(race), report_(report), fresh_(std::bit_cast<UnitState>(Unit(race).state())) {
    for (std::size_t hook = 0; report != nullptr && hook < steps_.size(); ++hook) {
        steps_.at(hook) =
            report->language()(msg_as("a race's hook", "{}'s {}", race.name(), hook_names.at(hook)));
    }
}

// The last blow is the hardest that --set can give a plain enemy.
std::vector<HookCall> HookRecorder::calls_for(const UnitState& unit) const {
    std::vector<HookCall> calls{{Hook::take_turn, unit}};
    for (const std::int64_t blow : {std::int64_t{0}, std::int64_t{1}, race_.facts().damage,
                                    std::min(unit[0] / 3, limits::fact), limits::fact}) {
        calls.push_back({Hook::receive_blow, unit, blow});
    }
    calls.push_back({Hook::take_turn, unit, 0, true});
    calls.push_back({Hook::receive_blow, unit, race_.facts().damage, true});
    const std::size_t cases = calls.size();
    for (std::uint64_t luck = 1; uses_chance_ && luck < kinds_of_luck; ++luck) {
        for (std::size_t index = 0; index < cases; ++index) {
            HookCall call = calls[index];
            call.luck = luck;
            calls.push_back(call);
        }
    }
    calls.push_back({Hook::rest, unit});
    return calls;
}

CallRecord HookRecorder::invoke(const HookCall& call) const {
    if (report_ != nullptr) {
        report_->begin_step(steps_.at(static_cast<std::size_t>(call.hook)));
    }
    CallRecord record{call};
    auto unit = std::bit_cast<warcast_unit>(call.unit);
    auto foe = std::bit_cast<warcast_unit>(fresh_);
    foe.health = call.weak_foe ? 1 : foe.health;
    LoadedDice dice(call.luck);
    const Scene scene{&dice, &race_, &foe};
    if (call.hook == Hook::take_turn) {
        const Deed deed = race_.take_turn(unit, scene);
        record.result = {.action = deed.action,
                         .amount = deed.blow,
                         .poison = deed.poison,
                         .backlash = deed.recoil,
                         .again = deed.again};
        record.note = deed.note;
    } else if (call.hook == Hook::receive_blow) {
        const Wound wound = race_.receive_blow(unit, call.blow, scene);
        record.result = {.amount = wound.damage, .backlash = wound.reflect};
        record.note = wound.note;
    } else {
        race_.rest(unit);
    }
    record.result.unit = std::bit_cast<UnitState>(unit);
    record.result.note = record.note == nullptr ? "" : record.note;
    record.result.rolls = dice.rolls();
    return record;
}

const HookResult& HookRecorder::invoke_and_record(const HookCall& call) {
    const HookResult& result = records_.emplace_back(invoke(call)).result;
    uses_chance_ = uses_chance_ || result.rolls > 0;
    return result;
}

void HookRecorder::explore() {
    visit_nearest_states();
    if (uses_chance_) {  // the states before the first roll had only one kind of luck
        records_.clear();
        visit_nearest_states();
    }
}

void HookRecorder::visit_nearest_states() {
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
        return call.hook != hook || record.result == HookResult{.unit = expected, .amount = call.blow};
    });
}

}  // namespace warcast::app
