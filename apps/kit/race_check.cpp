#include "kit/race_check.hpp"

#include <fmt/format.h>

#include <warcast/base/file.hpp>
#include <warcast/base/text.hpp>

#include "kit/counter_check.hpp"
#include "kit/interview.hpp"

namespace warcast::kit {
namespace {

const char* hook_of(const Exchange& exchange) {
    return hook_names.at(static_cast<std::size_t>(exchange.question.hook));
}

Finding judge_values(const Race& race, const Interview& interview) {
    for (const Exchange& exchange : interview.exchanges()) {
        if (exchange.note != nullptr && exchange.answer.note != exchange.note) {
            return {Grade::fault, race.name(), "values",
                    fmt::format("the note {} was overwritten: use a string literal",
                                quote(exchange.answer.note))};
        }
    }
    for (const Exchange& exchange : interview.exchanges()) {
        if (const UnitState& unit = exchange.answer.unit; unit[0] > unit[1]) {
            return {Grade::warning, race.name(), "values",
                    fmt::format("{} left a unit with {} health, above its max_health of {}",
                                hook_of(exchange), unit[0], unit[1])};
        }
    }
    return {Grade::ok, race.name(), "values",
            fmt::format("sane in {}", counted(std::ssize(interview.exchanges()), "call"))};
}

/// Asks everything again, backwards, so that each call has another history than it had.
Finding judge_determinism(const Race& race, const Interview& interview) {
    std::string answers = race.name();
    for (auto exchange = interview.exchanges().rbegin(); exchange != interview.exchanges().rend();
         ++exchange) {
        const Answer answer = interview.put(exchange->question).answer;
        if (answer != exchange->answer) {
            return {
                Grade::fault, race.name(), "determinism",
                fmt::format("{} answered differently for one and the same unit, so it depends on a global, "
                            "chance or a clock",
                            hook_of(*exchange))};
        }
        answers += fmt::format("{} {} {} {}\n", fmt::join(answer.unit, " "), static_cast<int>(answer.action),
                               answer.amount, answer.note);
    }
    return {Grade::ok, race.name(), "determinism", "the same answers in another order and another process",
            content_hash(answers)};
}

/// Whether it deals blows, and none of them changes with the damage in the facts that the host hands over.
bool ignores_damage(const Race& race, const Interview& interview, Slate& slate) {
    const Race stronger = race.with(Fact::damage, (2 * race.facts().damage) + 100);
    const Interview second(stronger, slate);
    bool deals_blows = false;
    for (const Exchange& exchange : interview.exchanges()) {
        if (exchange.question.hook == Hook::take_turn) {
            if (second.put(exchange.question).answer != exchange.answer) {
                return false;
            }
            deals_blows = deals_blows || exchange.answer.amount > 0;
        }
    }
    return deals_blows;
}

/// A hook under a wrong name is never called, and the default takes its place.
void name_default_hooks(const Interview& interview, Slate& slate) {
    const std::string& race = interview.race().name();
    if (interview.acts_as_default(Hook::receive_blow)) {
        write_finding(slate,
                      {Grade::ok, race, "hooks",
                       "receive_blow acts as the default in every call tried: the damage is the blow"});
    }
    if (interview.acts_as_default(Hook::rest)) {
        write_finding(slate, {Grade::ok, race, "hooks",
                              "rest acts as the default in every call tried: nothing happens"});
    }
}

}  // namespace

void check_race(const Race& race, Slate& slate) {
    const warcast_facts& facts = race.facts();
    write_finding(slate, {Grade::ok, race.name(), "facts",
                          fmt::format("{} health, {} damage, {}-{} m", facts.health, facts.damage,
                                      facts.min_range, facts.max_range)});
    try {
        Interview interview(race, slate);
        interview.explore();
        const std::vector<UnitState> life = interview.follow_one_unit();
        name_default_hooks(interview, slate);
        write_finding(slate, judge_values(race, interview));
        write_finding(slate, judge_determinism(race, interview));
        for (const Finding& finding : judge_counters(interview, life)) {
            write_finding(slate, finding);
        }
        if (ignores_damage(race, interview, slate)) {
            write_finding(slate,
                          {Grade::warning, race.name(), "overrides",
                           "its blows ignore the damage in the facts handed to take_turn, and so --set"});
        }
    } catch (const PluginError& error) {
        write_finding(slate, {Grade::fault, race.name(), "values", error.cause()});
    }
}

}  // namespace warcast::kit
