// Calls a race's hooks on units of the check's choosing.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include <warcast/plugin/race.hpp>

#include "kit/child.hpp"

namespace warcast::kit {

/// A warcast_unit that can be ordered: health, maximum health, and the race's own.
using UnitState = std::array<std::int64_t, 8>;

enum class Hook : std::uint8_t { take_turn, receive_blow, rest };
inline constexpr std::array hook_names{"take_turn", "receive_blow", "rest"};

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
    Interview(const Race& race, Slate& slate);

    [[nodiscard]] const Race& race() const { return race_; }
    [[nodiscard]] const std::vector<Exchange>& exchanges() const { return exchanges_; }
    [[nodiscard]] UnitState fresh() const;

    /// A turn, a rest, and blows of several sizes.
    [[nodiscard]] std::vector<Question> questions_for(const UnitState& unit) const;

    /// Asks without remembering.
    [[nodiscard]] Exchange put(const Question& question) const;

    /// Tries every hook on each state, breadth first.
    void explore();

    /// The states of a unit that only takes turns, or none if it soon returns to one.
    std::vector<UnitState> follow_one_unit();

    /// Whether `receive_blow` or `rest` has done just what Warrior's does, in every call remembered.
    [[nodiscard]] bool acts_as_default(Hook hook) const;

private:
    const Answer& ask(const Question& question) { return exchanges_.emplace_back(put(question)).answer; }

    const Race& race_;
    Slate& slate_;
    std::array<std::string, hook_names.size()> steps_;
    std::vector<Exchange> exchanges_;
};

}  // namespace warcast::kit
