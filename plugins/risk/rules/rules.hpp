// The rules of a battle, and the named sets of them.
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace risk {

using Troops = std::int64_t;

enum class Side { attacker, defender };

constexpr Side other(Side side) { return side == Side::attacker ? Side::defender : Side::attacker; }

/// The troops in the fight: a reserve is not among them.
struct Forces {
    Troops attackers = 0;
    Troops defenders = 0;

    [[nodiscard]] Troops total() const { return attackers + defenders; }
    [[nodiscard]] Troops of(Side side) const { return side == Side::attacker ? attackers : defenders; }
    [[nodiscard]] bool decided() const { return attackers == 0 || defenders == 0; }
    bool operator==(const Forces&) const = default;
};

inline constexpr int max_dice = 5;
inline constexpr int max_sides = 20;

/// The sides of each of a player's dice, in the order in which they are picked up.
class Sides {
public:
    constexpr Sides(int sides) { sides_.fill(sides); }
    /// The list must not be empty. Its last entry also applies to all the dice after it.
    constexpr explicit Sides(std::span<const int> list) {
        for (std::size_t die = 0; die < sides_.size(); ++die) {
            sides_[die] = list[std::min(die, list.size() - 1)];
        }
    }

    [[nodiscard]] constexpr int of(int die) const { return sides_[static_cast<std::size_t>(die)]; }
    [[nodiscard]] constexpr int most() const { return std::ranges::max(sides_); }
    [[nodiscard]] constexpr bool mixed() const { return std::ranges::min(sides_) != most(); }

    auto operator<=>(const Sides&) const = default;

private:
    std::array<int, max_dice> sides_{};
};

/// What is added to a player's highest die, to the lowest, and to each. A lone die gets all three.
struct Modifiers {
    int highest = 0;
    int lowest = 0;
    int all = 0;

    bool operator==(const Modifiers&) const = default;
};

struct Rules {
    int attack_dice = 3;
    int defence_dice = 3;
    Sides attack_sides = 6;
    Sides defence_sides = 6;
    Side ties = Side::defender;
    int defence_highest = 0;
    int defence_all = 0;
    int defence_lowest = 0;
    int attack_highest = 0;
    int attack_lowest = 0;
    int attack_all = 0;

    [[nodiscard]] constexpr const Sides& sides(Side side) const {
        return side == Side::attacker ? attack_sides : defence_sides;
    }
    /// Dice count from 0. With few troops, the first dice are those rolled.
    [[nodiscard]] constexpr int sides(Side side, int die) const { return sides(side).of(die); }

    [[nodiscard]] constexpr Modifiers modifiers(Side side) const {
        return side == Side::attacker ? Modifiers{attack_highest, attack_lowest, attack_all}
                                      : Modifiers{defence_highest, defence_lowest, defence_all};
    }

    auto operator<=>(const Rules&) const = default;
};

/// A side rolls as many dice as it has troops, up to its cap.
constexpr int hand_size(Troops troops, int cap) { return static_cast<int>(std::min<Troops>(troops, cap)); }

/// When the attacker retreats, and how many move into a conquered territory.
struct Tactics {
    std::optional<Troops> stop_at;  ///< fighters and reserve together
    std::optional<Troops> waves;    ///< at one territory
    std::optional<Troops> move_in;
    bool no_fewer_dice = false;
    Troops reserve = 0;
    std::optional<Troops> until{};  ///< the attacker is content with so few defenders left

    /// Whether the attacker retreats rather than fight the next wave. A decided battle has no retreat.
    [[nodiscard]] bool breaks_off(const Rules& rules, Forces forces, Troops waves_fought) const {
        const bool fewer_dice =
            hand_size(forces.attackers, rules.attack_dice) < hand_size(forces.defenders, rules.defence_dice);
        return !forces.decided() &&
               ((stop_at && forces.attackers + reserve <= *stop_at) || (waves && waves_fought >= *waves) ||
                (no_fewer_dice && fewer_dice) || (until && forces.defenders <= *until));
    }

    [[nodiscard]] bool may_retreat() const { return stop_at || waves || no_fewer_dice || until; }

    bool operator==(const Tactics&) const = default;
};

struct Preset {
    std::string_view name;
    Rules rules;
    Tactics tactics{};

    /// Whether one territory may have it, as in "3:capital". Tactics belong to the whole attack.
    [[nodiscard]] bool is_suffix() const { return tactics == Tactics{}; }
};

inline constexpr Rules classic_rules{.defence_dice = 2};

/// The first is the default.
inline constexpr std::array presets{
    Preset{"basic", {}},
    Preset{"classic", classic_rules},
    Preset{"board", classic_rules, {.reserve = 1}},
    Preset{"capital", {}},
    Preset{"zombies", {.defence_dice = 2, .ties = Side::attacker}},
    Preset{"bunker", {.defence_dice = 2, .defence_highest = 1}},
    Preset{"ammo-shortage", {.defence_dice = 2, .defence_highest = -1}},
    Preset{"fortified", {.defence_dice = 2, .defence_all = 1}},
    Preset{"teg", {}, {.move_in = 3, .reserve = 1}},
    Preset{"risiko", {}, {.no_fewer_dice = true, .reserve = 1}},
};

}  // namespace risk
