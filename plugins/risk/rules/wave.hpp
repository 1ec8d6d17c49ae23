// One wave. The dice that are rolled and the odds that are computed both go through these functions.
#pragma once

#include <vector>

#include "rules/rules.hpp"

namespace risk {

using Hand = std::vector<int>;

/// The dice as they count: modified, and sorted high to low.
Hand arrange(const Rules& rules, Side side, Hand rolled);

constexpr bool attacker_loses(const Rules& rules, int attack_die, int defence_die) {
    return attack_die == defence_die ? rules.ties == Side::defender : attack_die < defence_die;
}

/// How many dice each side rolls in a wave.
struct HandSizes {
    int defence = 0;
    int attack = 0;
};

constexpr HandSizes full_hands(const Rules& rules, Forces forces) {
    return {hand_size(forces.defenders, rules.defence_dice), hand_size(forces.attackers, rules.attack_dice)};
}

/// Both sides' dice, as they fell.
struct Roll {
    Hand attack;
    Hand defence;
};

struct Wave {
    Hand attack;
    Hand defence;
    Forces losses;
};

Wave resolve(const Rules& rules, const Roll& roll);

constexpr Forces operator-(Forces forces, Forces losses) {
    return {forces.attackers - losses.attackers, forces.defenders - losses.defenders};
}

}  // namespace risk
