#pragma once

#include <map>
#include <utility>
#include <vector>

#include <warcast/odds/budget.hpp>
#include <warcast/plugin/dice.hpp>

namespace warcast::odds {

/// Within a duel, anything less likely than this is left out. A billion duels then lose too little to matter.
inline constexpr double negligible = 1e-24;

/// Dice that give every sequence of rolls in turn, depth first, to code that is run once for each.
class EveryRoll final : public Dice {
public:
    /// The budget, if there is one, pays for working out the chances of the sums of several dice.
    explicit EveryRoll(Budget* budget = nullptr) : budget_(budget) {}

    /// These three describe the rolls made since the last call of next(). `roundings` counts the operations
    /// behind `probability`, and `breadth` is how many sequences there would be if all were like this one.
    [[nodiscard]] double probability() const { return probability_; }
    [[nodiscard]] double roundings() const { return roundings_; }
    [[nodiscard]] double breadth() const;

    /// Goes on to the next sequence. After the last it returns false, and is ready to start again.
    bool next();

    /// Goes back to the first sequence.
    void start_again();

private:
    struct Choice {
        std::int64_t taken = 1;
        std::int64_t options = 0;
    };

    struct Sum {
        std::int64_t value = 0;
        double probability = 0;
    };

    bool draw_chance(std::int64_t n, std::int64_t d) override;
    std::int64_t draw_roll(std::int64_t sides) override;
    std::int64_t draw_sum(std::int64_t sides, std::int64_t count) override;
    std::int64_t choose(std::int64_t options);
    const std::vector<Sum>& sums_of(std::int64_t sides, std::int64_t count);

    Budget* budget_;
    std::vector<Choice> choices_;
    std::size_t depth_ = 0;
    double probability_ = 1;
    double roundings_ = 0;
    SeededDice at_random_{1};
    std::map<std::pair<std::int64_t, std::int64_t>, std::vector<Sum>> sums_;
};

}  // namespace warcast::odds
