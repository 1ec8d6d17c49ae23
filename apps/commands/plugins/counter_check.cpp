#include <algorithm>
#include <numeric>
#include <optional>
#include <set>
#include <span>

#include <warcast/base/error.hpp>
#include <warcast/base/limits.hpp>

#include "commands/plugins/checks.hpp"
#include "commands/plugins/hook_recorder.hpp"

namespace warcast::app {
namespace {

/// The places in a UnitState of the race's own members.
constexpr std::array<std::size_t, 6> own_places{2, 3, 4, 5, 6, 7};

constexpr std::size_t most_sample_units = 16;
constexpr std::int64_t longest_period = 60;
constexpr std::int64_t every_count_below = 1 << 17;

std::vector<std::int64_t> counts_below(std::int64_t end) {
    std::vector<std::int64_t> counts(static_cast<std::size_t>(end));
    std::iota(counts.begin(), counts.end(), 0);
    return counts;
}

/// The small counts, and then each multiple up to `most_times` of a power of `base`, with its neighbours.
std::vector<std::int64_t> round_counts(std::int64_t base, std::int64_t most_times) {
    std::vector<std::int64_t> counts = counts_below(2 * longest_period);
    for (std::int64_t power = 1; power <= limits::blow / base / most_times;) {
        power *= base;
        for (std::int64_t times = 1; times <= most_times; ++times) {
            counts.insert(counts.end(), {(times * power) - 1, times * power, (times * power) + 1});
        }
    }
    return counts;
}

/// Each of these calls is made with each of these counts in the member that is probed.
struct Trial {
    std::vector<HookCall> calls;
    std::vector<std::int64_t> counts;
};

/// Tries values in one of a race's own members.
class MemberProbe {
public:
    MemberProbe(const HookRecorder& recorder, std::size_t place, std::int64_t sign = 1)
        : recorder_(recorder), place_(place), sign_(sign), samples_(sample_calls()) {}

    /// Whether any hook acts differently when the member holds a small count instead of 0.
    [[nodiscard]] bool is_read() const {
        return !holds({samples_, counts_below(4)}, [this](const HookCall& call, std::int64_t count) {
            return effect(call, count) == effect(call, 0);
        });
    }

    /// Whether some count in this member makes a hook set the member at `other`.
    [[nodiscard]] bool leads_to_setting(std::size_t other) const {
        return !always([&](const HookCall& call, std::int64_t count) {
            return result_of(call, count).unit.at(other) == 0;
        });
    }

    /// The least divisor whose remainder would serve as well as the count: 1 if nothing uses the count.
    [[nodiscard]] std::optional<std::int64_t> period() const {
        for (std::int64_t period = 1; period <= longest_period; ++period) {
            const auto repeats = [&](const HookCall& call, std::int64_t count) {
                return effect(call, count) == effect(call, count % period);
            };
            if (holds({samples_, counts_below(2 * longest_period)}, repeats)) {
                return always(repeats) ? std::optional(period) : std::nullopt;
            }
        }
        return std::nullopt;
    }

private:
    /// The calls for a sample of units that differ in more than their health and this member. Each unit is
    /// also tried with 1 health, since healing does not show at full health.
    [[nodiscard]] std::vector<HookCall> sample_calls() const {
        std::vector<HookCall> calls;
        std::set<UnitState> seen;
        for (const CallRecord& record : recorder_.records()) {
            UnitState unit = record.call.unit;
            unit.at(place_) = 0;
            if (seen.size() < most_sample_units && seen.insert(nearly_felled(unit)).second) {
                for (const UnitState& sample : {unit, nearly_felled(unit)}) {
                    std::ranges::copy(recorder_.calls_for(sample), std::back_inserter(calls));
                }
            }
        }
        return calls;
    }

    static UnitState nearly_felled(UnitState unit) {
        unit[0] = 1;
        return unit;
    }

    [[nodiscard]] HookResult result_of(HookCall call, std::int64_t count) const {
        call.unit.at(place_) = sign_ * count;
        return recorder_.invoke(call).result;
    }

    /// The hook's result, leaving out the new value of the probed member.
    [[nodiscard]] HookResult effect(const HookCall& call, std::int64_t count) const {
        HookResult result = result_of(call, count);
        result.unit.at(place_) = 0;
        return result;
    }

    template <class Test>
    static bool holds(const Trial& trial, Test test) {
        return std::ranges::all_of(trial.counts, [&](std::int64_t count) {
            return std::ranges::all_of(trial.calls, [&](const HookCall& call) { return test(call, count); });
        });
    }

    /// Whether the test holds for large counts too. To bound the time, longer lists of counts get fewer
    /// calls.
    template <class Test>
    [[nodiscard]] bool always(Test test) const {
        const std::vector<HookCall> for_one_unit = recorder_.calls_for(nearly_felled(recorder_.fresh()));
        return holds({samples_, round_counts(10, 1)}, test) &&
               holds({for_one_unit, round_counts(2, 1)}, test) &&
               holds({for_one_unit, round_counts(10, 25)}, test) &&
               holds({{{Hook::take_turn, recorder_.fresh()}}, counts_below(every_count_below)}, test);
    }

    const HookRecorder& recorder_;
    std::size_t place_;
    std::int64_t sign_;  // -1 for a member that counts down
    std::vector<HookCall> samples_;
};

/// Whether the member ends further from 0 than it ever was in the first half of the life.
bool grows(std::span<const UnitState> life, std::size_t place) {
    if (life.empty()) {
        return false;
    }
    const auto value = [place](const UnitState& unit) { return unit.at(place); };
    const auto [least, most] = std::ranges::minmax(life.first(life.size() / 2), {}, value);
    return value(life.back()) < value(least) || value(life.back()) > value(most);
}

bool was_set(const HookRecorder& recorder, std::size_t place) {
    return std::ranges::any_of(
        recorder.records(), [place](const CallRecord& record) { return record.result.unit.at(place) != 0; });
}

bool is_read_but_never_set(const HookRecorder& recorder, std::size_t place) {
    const auto sets_it_late = [&](std::size_t counter) {
        return was_set(recorder, counter) && MemberProbe(recorder, counter).leads_to_setting(place);
    };
    return !was_set(recorder, place) && MemberProbe(recorder, place).is_read() &&
           std::ranges::none_of(own_places, sets_it_late);
}

std::optional<Message> doubt_about(const HookRecorder& recorder, std::span<const UnitState> life,
                                   std::size_t place) {
    const std::size_t number = place - own_places.front() + 1;
    if (grows(life, place)) {
        const auto period = MemberProbe(recorder, place, life.back().at(place) < 0 ? -1 : 1).period();
        if (period == 1) {
            return msg(
                "its own member {} keeps counting to no effect, which hides a stalemate: keep a remainder",
                number);
        }
        if (period) {
            return msg(
                "its own member {} keeps counting, which hides a stalemate: keep a remainder, modulo {}",
                number, *period);
        }
    }
    const bool may_lack_a_hook =
        recorder.acts_as_default(Hook::receive_blow) || recorder.acts_as_default(Hook::rest);
    if (may_lack_a_hook && is_read_but_never_set(recorder, place)) {
        return msg(
            "its own member {} is read, but no hook was seen to set it: check the spelling of receive_blow "
            "and rest",
            number);
    }
    return std::nullopt;
}

}  // namespace

void check_counters(const Race& race, ChildReport& report) {
    HookRecorder recorder(race, nullptr);
    recorder.explore();
    const std::vector<UnitState> life = recorder.follow_one_unit();
    for (const std::size_t place : own_places) {
        try {
            if (const auto doubt = doubt_about(recorder, life, place)) {
                report.add({Grade::warning, race.name(), msg("counters"), *doubt});
            }
        } catch (const PluginError&) {
            continue;  // the race refuses a value that it would never have made
        }
    }
}

}  // namespace warcast::app
