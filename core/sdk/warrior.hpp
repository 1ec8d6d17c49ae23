// A unit of a race in C++, and what its hooks answer.
#pragma once

#include <concepts>
#include <cstdint>

#include "facts.hpp"

namespace warcast::sdk {

/// What a turn does besides its blow. See race.h.
struct Effects {
    std::int64_t poison = 0;
    std::int64_t recoil = 0;
    bool again = false;
};

/// What a unit does on its turn. A note is a string literal that gives the reason.
struct Turn {
    std::int32_t action;
    std::int64_t blow;
    const char* note;
    std::int64_t poison = 0;
    std::int64_t recoil = 0;
    bool again = false;

    /// strike(10).with({.poison = 9})
    [[nodiscard]] constexpr Turn with(const Effects& effects) const {
        return {action, blow, note, effects.poison, effects.recoil, effects.again};
    }
};

constexpr Turn strike(std::int64_t blow, const char* note = nullptr) { return {WARCAST_STRIKE, blow, note}; }
constexpr Turn miss(const char* note = nullptr) { return {WARCAST_MISS, 0, note}; }
constexpr Turn hold(const char* note = nullptr) { return {WARCAST_HOLD, 0, note}; }

/// What receive_blow may return in place of the bare damage.
struct Hurt {
    std::int64_t damage = 0;
    const char* note = nullptr;
    std::int64_t reflect = 0;
};

/// The base of a race, which adds `base_facts`, `take_turn`, and up to six std::int64_t that start at 0.
/// It may replace the two hooks here.
struct Warrior {
    std::int64_t health;
    std::int64_t max_health;

    /// Returns the damage taken, which the host subtracts from `health`.
    static std::int64_t receive_blow(const Facts& /*facts*/, std::int64_t blow) { return blow; }
    static void rest(const Facts& /*facts*/) {}
};

template <class R>
concept Race = std::derived_from<R, Warrior>;

/// A unit as it enters its first battle, for a race's own tests.
template <Race R>
constexpr R fresh() {
    R unit{};
    unit.health = unit.max_health = R::base_facts.health;
    return unit;
}

}  // namespace warcast::sdk
