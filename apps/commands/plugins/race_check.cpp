#include <fmt/format.h>

#include <warcast/base/file.hpp>
#include <warcast/base/text.hpp>

#include "commands/plugins/checks.hpp"
#include "commands/plugins/hook_recorder.hpp"
#include "commands/plugins/plugins.hpp"

namespace warcast::app {
namespace {

constexpr std::chrono::seconds counters_timeout{4};

const char* hook_of(const CallRecord& record) {
    return hook_names.at(static_cast<std::size_t>(record.call.hook));
}

Finding judge_values(const Race& race, const HookRecorder& recorder) {
    for (const CallRecord& record : recorder.records()) {
        if (record.note != nullptr && record.result.note != record.note) {
            return {Grade::fault, race.name(), msg("values"),
                    msg("the note {} was overwritten: use a string literal", quote(record.result.note))};
        }
    }
    for (const CallRecord& record : recorder.records()) {
        if (const UnitState& unit = record.result.unit; unit[0] > unit[1]) {
            return {Grade::warning, race.name(), msg("values"),
                    msg("{} left a unit with {} health, above its max_health of {}", hook_of(record),
                        std::to_string(unit[0]), std::to_string(unit[1]))};
        }
    }
    return {Grade::ok, race.name(), msg("values"),
            plural("sane in {} call", "sane in {} calls", recorder.records().size())};
}

/// Repeats every call in reverse order, which exposes a hook that depends on the calls before it.
Finding judge_determinism(const Race& race, const HookRecorder& recorder) {
    std::string results = race.name();
    for (auto record = recorder.records().rbegin(); record != recorder.records().rend(); ++record) {
        const HookResult result = recorder.invoke(record->call).result;
        if (result != record->result) {
            return {Grade::fault, race.name(), msg("determinism"),
                    msg("{} answered differently for one and the same unit, so it depends on a global, "
                        "chance or a clock",
                        hook_of(*record))};
        }
        results += fmt::format("{} {} {} {} {} {} {} {}\n", fmt::join(result.unit, " "),
                               static_cast<int>(result.action), result.amount, result.note, result.poison,
                               result.backlash, result.again, result.rolls);
    }
    return {Grade::ok, race.name(), msg("determinism"),
            recorder.uses_chance()
                ? msg("it uses chance: the same rolls give the same answers, in another order and process")
                : msg("the same answers in another order and another process"),
            content_hash(results)};
}

/// Whether the race deals blows that stay the same when its damage is raised, as --set would raise it.
bool ignores_damage(const Race& race, const HookRecorder& recorder, ChildReport& report) {
    const Race stronger = race.with(Fact::damage, (2 * race.facts().damage) + 100);
    const HookRecorder second(stronger, &report);
    bool deals_blows = false;
    for (const CallRecord& record : recorder.records()) {
        if (record.call.hook == Hook::take_turn) {
            if (second.invoke(record.call).result != record.result) {
                return false;
            }
            deals_blows = deals_blows || record.result.amount > 0;
        }
    }
    return deals_blows;
}

/// A hook under a wrong name is never called, and the default takes its place.
void name_default_hooks(const HookRecorder& recorder, ChildReport& report) {
    const std::string& race = recorder.race().name();
    if (recorder.acts_as_default(Hook::receive_blow)) {
        report.add({Grade::ok, race, msg("hooks"),
                    msg("receive_blow acts as the default in every call tried: the damage is the blow")});
    }
    if (recorder.acts_as_default(Hook::rest)) {
        report.add({Grade::ok, race, msg("hooks"),
                    msg("rest acts as the default in every call tried: nothing happens")});
    }
}

}  // namespace

void check_race(const Race& race, const Context& context, ChildReport& report) {
    report.add({Grade::ok, race.name(), msg_as("check", "facts"), facts_words(race.facts())});
    try {
        HookRecorder recorder(race, &report);
        recorder.explore();
        recorder.follow_one_unit();
        name_default_hooks(recorder, report);
        report.add(judge_values(race, recorder));
        report.add(judge_determinism(race, recorder));
        for (const Finding& finding :
             check_in_child(context, "--counters-of=" + race.name(), counters_timeout).findings) {
            report.add(finding);
        }
        if (ignores_damage(race, recorder, report)) {
            report.add({Grade::warning, race.name(), msg_as("check", "overrides"),
                        msg("its blows ignore the damage in the facts handed to take_turn, and so --set")});
        }
    } catch (const PluginError& error) {
        report.add({Grade::fault, race.name(), msg("values"), cause_and_line(error)});
    }
}

}  // namespace warcast::app
