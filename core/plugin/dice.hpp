// Where a race's chance comes from.
#pragma once

#include <cstdint>
#include <random>

#include <warcast/base/error.hpp>

namespace warcast {

/// A hook rolled, and the battle had been given no dice.
class NeedsDice : public InputError {
public:
    using InputError::InputError;
};

/// The source of a hook's rolls. A roll whose result is certain never gets here, so a race has used chance
/// exactly when rolls() has risen.
class Dice {
public:
    virtual ~Dice() = default;

    /// True n times in d, where 0 < n < d.
    bool chance(std::int64_t n, std::int64_t d) {
        ++rolls_;
        return draw_chance(n, d);
    }

    /// From 1 to `sides`, which are 2 or more.
    std::int64_t roll(std::int64_t sides) {
        ++rolls_;
        return draw_roll(sides);
    }

    /// The sum of 2 or more such dice, which counts as one roll.
    std::int64_t roll_sum(std::int64_t sides, std::int64_t count) {
        ++rolls_;
        return draw_sum(sides, count);
    }

    [[nodiscard]] std::int64_t rolls() const { return rolls_; }

private:
    virtual bool draw_chance(std::int64_t n, std::int64_t d) { return draw_roll(d) <= n; }
    virtual std::int64_t draw_roll(std::int64_t sides) = 0;
    virtual std::int64_t draw_sum(std::int64_t sides, std::int64_t count) {
        std::int64_t sum = 0;
        for (std::int64_t die = 0; die < count; ++die) {
            sum += draw_roll(sides);
        }
        return sum;
    }

    std::int64_t rolls_ = 0;
};

/// The same seed gives the same rolls on every platform.
class SeededDice final : public Dice {
public:
    explicit SeededDice(std::uint64_t seed) : generator_(seed) {}

    /// From 1 to `sides`, by rejection, since std::uniform_int_distribution differs between libraries.
    std::uint64_t draw(std::uint64_t sides) {
        const std::uint64_t uneven = (0 - sides) % sides;
        std::uint64_t drawn = generator_();
        while (drawn < uneven) {
            drawn = generator_();
        }
        return (drawn % sides) + 1;
    }

private:
    std::int64_t draw_roll(std::int64_t sides) override {
        return static_cast<std::int64_t>(draw(static_cast<std::uint64_t>(sides)));
    }

    std::mt19937_64 generator_;
};

}  // namespace warcast
