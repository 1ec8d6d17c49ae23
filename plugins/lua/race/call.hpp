// One call of a hook: what it asks the host along the way, and what it answers.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include <warcast/sdk/race.h>

namespace warcast::lua {

enum class Hook : std::uint8_t { take_turn, receive_blow, rest };
inline constexpr std::array hook_names{"take_turn", "receive_blow", "rest"};

/// What take_turn or receive_blow returns.
struct HookResult {
    std::int64_t amount = 0;  ///< the blow, or the damage
    std::int64_t poison = 0;
    std::int64_t recoil = 0;
    std::int64_t reflect = 0;
    const char* note = nullptr;
    std::int32_t action = WARCAST_HOLD;
    bool again = false;
};

struct Answer {
    warcast_unit unit{};
    HookResult result;
};

/// All that a hook can learn beyond its unit, its blow and its settings.
struct Question {
    enum class Kind : std::uint8_t { chance, roll, foe_health, foe_max_health, foe_race };

    Kind kind = Kind::roll;
    std::int64_t n = 0;  ///< the n of chance(n, d), or the number of dice
    std::int64_t sides = 0;
};

/// The questions of the present call, with the host's replies. A call that is run again gets the same
/// replies, so no die is rolled twice.
class Dialogue {
public:
    struct Exchange {
        Question question;
        std::int64_t reply = 0;
    };

    void begin(const warcast_hook_in& in) {
        in_ = &in;
        exchanges_.clear();
        rewind();
    }

    void rewind() { next_ = 0; }

    std::int64_t ask(const Question& question) {
        if (next_ == exchanges_.size()) {
            exchanges_.push_back({question, ask_host(question)});
        }
        return exchanges_[next_++].reply;
    }

    [[nodiscard]] const warcast_hook_in& in() const { return *in_; }
    [[nodiscard]] const std::vector<Exchange>& exchanges() const { return exchanges_; }

    /// The race that a reply to foe_race stands for.
    [[nodiscard]] const std::string& race(std::int64_t reply) const {
        return races_[static_cast<std::size_t>(reply)];
    }

private:
    std::int64_t ask_host(const Question& question) {
        switch (question.kind) {
        case Question::Kind::chance:
            return in_->chance(in_, question.n, question.sides);
        case Question::Kind::roll:
            return question.n == 1 ? in_->roll(in_, question.sides)
                                   : in_->roll_sum(in_, question.sides, question.n);
        case Question::Kind::foe_health:
            return in_->foe(in_)->health;
        case Question::Kind::foe_max_health:
            return in_->foe(in_)->max_health;
        default:
            return number_of(in_->foe(in_)->race);
        }
    }

    std::int64_t number_of(const char* name) {
        const std::int64_t number = std::ranges::find(races_, name) - races_.begin();
        if (number == std::ssize(races_)) {
            races_.emplace_back(name);
        }
        return number;
    }

    const warcast_hook_in* in_ = nullptr;
    std::vector<Exchange> exchanges_;
    std::size_t next_ = 0;
    std::vector<std::string> races_;
};

}  // namespace warcast::lua
