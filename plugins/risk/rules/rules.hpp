// The rules of a battle, and the named sets of them.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string_view>

namespace risk {

using Troops = std::int64_t;

enum class Side { attacker, defender };

/// The troops in the fight: a reserve is not among them.
struct Forces {
    Troops attackers = 0;
    Troops defenders = 0;

    [[nodiscard]] Troops total() const { return attackers + defenders; }
    [[nodiscard]] bool decided() const { return attackers == 0 || defenders == 0; }
    bool operator==(const Forces&) const = default;
};

inline constexpr int max_dice = 5;
inline constexpr int max_sides = 20;

struct Rules {
    int attack_dice = 3;
    int defence_dice = 3;
    int attack_sides = 6;
    int defence_sides = 6;
    Side ties = Side::defender;
    int defence_highest = 0;  ///< added to the defender's highest die
    int defence_all = 0;      ///< added to each of the defender's dice

    auto operator<=>(const Rules&) const = default;
};

struct Preset {
    std::string_view name;
    Rules rules;
    Troops reserve = 0;
};

/// The first is the default.
inline constexpr std::array presets{
    Preset{"basic", {}},
    Preset{"classic", {.defence_dice = 2}},
    Preset{"board", {.defence_dice = 2}, 1},
    Preset{"capital", {}},
    Preset{"zombies", {.defence_dice = 2, .ties = Side::attacker}},
    Preset{"bunker", {.defence_dice = 2, .defence_highest = 1}},
    Preset{"ammo-shortage", {.defence_dice = 2, .defence_highest = -1}},
    Preset{"fortified", {.defence_dice = 2, .defence_all = 1}},
};

}  // namespace risk
