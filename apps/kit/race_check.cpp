#include "kit/race_check.hpp"

#include <array>
#include <bit>
#include <deque>
#include <set>

#include <fmt/format.h>

#include <warcast/army/unit.hpp>
#include <warcast/base/file.hpp>
#include <warcast/base/limits.hpp>
#include <warcast/base/text.hpp>

namespace warcast::kit {
namespace {

/// A warcast_unit that can be ordered: health, maximum health, and the race's own.
using UnitState = std::array<std::int64_t, 8>;

enum class Hook : std::uint8_t { take_turn, receive_blow, rest };
constexpr std::array hook_names{"take_turn", "receive_blow", "rest"};

constexpr std::size_t most_states = 2'000;   ///< of those nearest to a fresh unit
constexpr std::size_t longest_life = 2'000;  ///< in turns, to reach what lies further

struct Question {
    Hook hook = Hook::take_turn;
    UnitState unit{};
    std::int64_t blow = 0;
};

struct Answer {
    UnitState unit{};
    Action action = Action::hold;
    std::int64_t amount = 0;  ///< the blow dealt, or the damage taken
    std::string note;

    bool operator==(const Answer&) const = default;
};

struct Exchange {
    Question question;
    Answer answer;
    const char* note = nullptr;  ///< where the race keeps it
};

/// Questions a race, and remembers its answers. An answer that the host would refuse throws PluginError.
class Interview {
public:
    Interview(const Race& race, Slate& slate) : race_(race), slate_(slate) {
        for (std::size_t hook = 0; hook < steps_.size(); ++hook) {
            steps_.at(hook) = fmt::format("{}'s {}", race.name(), hook_names.at(hook));
        }
    }

    [[nodiscard]] const std::vector<Exchange>& exchanges() const { return exchanges_; }
    [[nodiscard]] UnitState fresh() const { return std::bit_cast<UnitState>(Unit(race_).state()); }

    [[nodiscard]] Exchange put(const Question& question) const {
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

    /// Tries every hook on each state, breadth first.
    void explore() {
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

    /// Whether a unit that only takes turns never returns to a state, though in the second half of its life
    /// it does nothing new.
    bool counts_idly() {
        std::set<UnitState> states;
        std::set<std::array<std::int64_t, 3>> deeds;
        bool did_something_new = false;
        for (UnitState unit = fresh(); states.size() < longest_life;) {
            if (!states.insert(unit).second) {
                return false;
            }
            const Answer& answer = ask({Hook::take_turn, unit});
            unit = answer.unit;
            const bool is_new =
                deeds.insert({static_cast<int>(answer.action), answer.amount, unit[0]}).second;
            did_something_new = did_something_new || (is_new && states.size() > longest_life / 2);
        }
        return !did_something_new;
    }

private:
    const Answer& ask(const Question& question) { return exchanges_.emplace_back(put(question)).answer; }

    /// The last blow is the hardest that --set can give a plain enemy.
    [[nodiscard]] std::vector<Question> questions_for(const UnitState& unit) const {
        std::vector<Question> questions{{Hook::take_turn, unit}, {Hook::rest, unit}};
        for (const std::int64_t blow : {std::int64_t{0}, std::int64_t{1}, race_.facts().damage,
                                        std::min(unit[0] / 3, limits::fact), limits::fact}) {
            questions.push_back({Hook::receive_blow, unit, blow});
        }
        return questions;
    }

    const Race& race_;
    Slate& slate_;
    std::array<std::string, hook_names.size()> steps_;
    std::vector<Exchange> exchanges_;
};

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

}  // namespace

void check_race(const Race& race, Slate& slate) {
    const warcast_facts& facts = race.facts();
    write_finding(slate, {Grade::ok, race.name(), "facts",
                          fmt::format("{} health, {} damage, {}-{} m", facts.health, facts.damage,
                                      facts.min_range, facts.max_range)});
    try {
        Interview interview(race, slate);
        interview.explore();
        const bool counts_idly = interview.counts_idly();
        write_finding(slate, judge_values(race, interview));
        write_finding(slate, judge_determinism(race, interview));
        if (counts_idly) {
            write_finding(slate, {Grade::warning, race.name(), "counters",
                                  fmt::format("a unit still counts after {} turns, to no effect, which hides "
                                              "a stalemate: keep a remainder",
                                              grouped(longest_life))});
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
