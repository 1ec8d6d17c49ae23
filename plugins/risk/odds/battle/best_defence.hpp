// A defender who sees the attacker's dice, and then rolls as many as leave the attacker the least chance.
#pragma once

#include <array>
#include <vector>

#include "odds/battle/hands.hpp"
#include "odds/outcomes.hpp"
#include "odds/progress.hpp"

namespace risk {

struct DefenceChoice {
    Hand attack;        ///< the attacker's dice that can be paired, as they count
    int dice = 0;       ///< that the defender rolls against them
    double chance = 0;  ///< of seeing them
};

/// Solves the whole grid of states, a row for each number of attackers, and keeps the rows between calls.
class BestDefence {
public:
    BestDefence(const Rules& rules, Troops defenders);

    /// The chance that `side` wins the battle in which so many attack.
    double chance(Side side, Troops attackers, const Progress& progress = {});
    Outcomes outcomes(Troops attackers, const Progress& progress = {});
    /// The defender's reply to each hand of the first wave, in lexicographic order.
    std::vector<DefenceChoice> first_choices(Troops attackers);

private:
    /// A number for each size of the defender's hand and each number of kills.
    using Replies = std::array<Kills, max_dice>;

    /// An attacking hand, and what each reply to it brings.
    struct AttackRoll {
        double chance = 0;
        Replies replies{};
    };

    /// The chance of the side that is less likely to win, as `fraction` times 2 to the `exponent`. A double
    /// alone is not enough: the defender must tell 1e-600 from 1e-601, since that choice changes the
    /// survivors even where it cannot change the winner.
    struct Upset {
        double fraction = 0;
        int exponent = 0;
        Side underdog = Side::attacker;
    };

    /// One side's chance after each reply and each number of kills, in units of 2 to the `exponent`.
    struct Prospects {
        Side side = Side::attacker;
        int exponent = 0;
        Replies chances{};
    };

    void solve_rows(Troops attackers, const Progress& progress);
    [[nodiscard]] const Upset& upset(Forces forces) const;
    [[nodiscard]] Prospects prospects(Forces forces) const;
    static Replies dangers(const Prospects& next);
    static std::size_t best_reply(const AttackRoll& attack_roll, const Replies& danger, std::size_t replies);
    [[nodiscard]] Replies best_play(Forces forces, const Prospects& next) const;

    template <class Visit>
    void each_result(Forces forces, Visit visit) const;

    Rules rules_;
    Troops defenders_;
    std::array<std::vector<AttackRoll>, max_dice> attack_rolls_;  ///< by the size of the attacker's hand
    std::vector<std::vector<Upset>> rows_;                        ///< by attackers, and then by defenders
};

}  // namespace risk
