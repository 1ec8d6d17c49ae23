#pragma once

#include <algorithm>
#include <vector>

#include <warcast/plugin/dice.hpp>

namespace warcast::odds {

/// Within a duel, anything less likely than this is left out.
inline constexpr double negligible = 1e-20;

/// Dice that give every sequence of rolls in turn, depth first, to code that is run once for each.
class EveryRoll final : public Dice {
public:
    /// The probability of the rolls made since the last call of next().
    [[nodiscard]] double probability() const { return probability_; }

    /// A lower bound on the number of sequences still to come.
    [[nodiscard]] std::int64_t sequences_left() const {
        std::int64_t most = 0;
        for (const Choice& choice : choices_) {
            most = std::max(most, choice.options - choice.taken);
        }
        return most;
    }

    /// Goes on to the next sequence. After the last it returns false, and is ready to start again.
    bool next() {
        depth_ = 0;
        probability_ = 1;
        while (!choices_.empty() && choices_.back().taken == choices_.back().options) {
            choices_.pop_back();
        }
        if (choices_.empty()) {
            return false;
        }
        ++choices_.back().taken;
        return true;
    }

private:
    struct Choice {
        std::int64_t taken = 1;
        std::int64_t options = 0;
    };

    /// A negligible sequence stops branching and ends at random, since a hook may roll until it fails.
    bool draw_chance(std::int64_t n, std::int64_t d) override {
        if (probability_ < negligible) {
            return at_random_.chance(n, d);
        }
        const bool happens = choose(2) == 1;
        probability_ *= static_cast<double>(happens ? n : d - n) / static_cast<double>(d);
        return happens;
    }

    std::int64_t draw_roll(std::int64_t sides) override {
        if (probability_ < negligible) {
            return at_random_.roll(sides);
        }
        probability_ /= static_cast<double>(sides);
        return choose(sides);
    }

    std::int64_t choose(std::int64_t options) {
        if (depth_ == choices_.size()) {
            choices_.push_back({.options = options});
        }
        return choices_[depth_++].taken;
    }

    std::vector<Choice> choices_;
    std::size_t depth_ = 0;
    double probability_ = 1;
    SeededDice at_random_{1};
};

}  // namespace warcast::odds
