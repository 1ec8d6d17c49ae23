#include "kit/interview.hpp"

#include <algorithm>
#include <bit>
#include <deque>
#include <set>

#include <fmt/format.h>

#include <warcast/army/unit.hpp>
#include <warcast/base/limits.hpp>

namespace warcast::kit {
namespace {

constexpr std::size_t most_states = 2'000;   ///< of those nearest to a fresh unit
constexpr std::size_t longest_life = 2'000;  ///< in turns, to reach what lies further

}  // namespace

Interview::Interview(const Race& race, Slate& slate) : race_(race), slate_(slate) {
    for (std::size_t hook = 0; hook < steps_.size(); ++hook) {
        steps_.at(hook) = fmt::format("{}'s {}", race.name(), hook_names.at(hook));
    }
}

UnitState Interview::fresh() const { return std::bit_cast<UnitState>(Unit(race_).state()); }

// The last blow is the hardest that --set can give a plain enemy.
std::vector<Question> Interview::questions_for(const UnitState& unit) const {
    std::vector<Question> questions{{Hook::take_turn, unit}, {Hook::rest, unit}};
    for (const std::int64_t blow : {std::int64_t{0}, std::int64_t{1}, race_.facts().damage,
                                    std::min(unit[0] / 3, limits::fact), limits::fact}) {
        questions.push_back({Hook::receive_blow, unit, blow});
    }
    return questions;
}

Exchange Interview::put(const Question& question) const {
    slate_.doing(steps_.at(static_cast<std::size_t>(question.hook)));
    Exchange exchange{question};
    auto unit = std::bit_cast<warcast_unit>(question.unit);
    if (question.hook == Hook::take_turn) {
        const Deed deed = race_.take_turn(unit);
        exchange.answer = {{}, deed.action, deed.blow, deed.note == nullptr ? "" : deed.note};
        exchange.note = deed.note;
    } else if (question.hook == Hook::receive_blow) {
        exchange.answer.amount = race_.receive_blow(unit, question.blow);
    } else {
        race_.rest(unit);
    }
    exchange.answer.unit = std::bit_cast<UnitState>(unit);
    return exchange;
}

void Interview::explore() {
    std::set<UnitState> seen{fresh()};
    for (std::deque<UnitState> waiting{fresh()}; !waiting.empty(); waiting.pop_front()) {
        for (const Question& question : questions_for(waiting.front())) {
            const UnitState next = ask(question).unit;
            if (next[0] > 0 && seen.size() < most_states && seen.insert(next).second) {
                waiting.push_back(next);
            }
        }
    }
}

std::vector<UnitState> Interview::follow_one_unit() {
    std::set<UnitState> seen;
    std::vector<UnitState> life;
    for (UnitState unit = fresh(); life.size() < longest_life; unit = ask({Hook::take_turn, unit}).unit) {
        if (!seen.insert(unit).second) {
            return {};
        }
        life.push_back(unit);
    }
    return life;
}

bool Interview::acts_as_default(Hook hook) const {
    return std::ranges::all_of(exchanges_, [hook](const Exchange& exchange) {
        const Question& question = exchange.question;
        UnitState expected = question.unit;
        expected[0] = std::max<std::int64_t>(expected[0] - question.blow, 0);
        return question.hook != hook ||
               (exchange.answer.unit == expected && exchange.answer.amount == question.blow);
    });
}

}  // namespace warcast::kit
