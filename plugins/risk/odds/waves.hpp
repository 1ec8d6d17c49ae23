// The odds of a single wave, for every size of hand.
#pragma once

#include <array>

#include "odds/hands.hpp"

namespace risk {

struct WaveOdds {
    int pairs = 0;
    int fewest_kills = 0;  ///< that the dice allow
    int most_kills = 0;
    Kills kills{};
    double mean = 0;  ///< of the kills
    double variance = 0;
    bool attack_can_kill = false;  ///< in this wave or, with a smaller hand, in a later one
    bool defence_can_kill = false;

    [[nodiscard]] double chance(int killed) const { return kills[static_cast<std::size_t>(killed)]; }
    [[nodiscard]] Forces losses(int killed) const { return {pairs - killed, killed}; }

    /// The side wins no pair from here on. Under some modifiers a smaller hand does better, so one
    /// wave's kills do not tell.
    [[nodiscard]] bool attack_harmless() const { return !attack_can_kill; }
    [[nodiscard]] bool defence_harmless() const { return !defence_can_kill; }
};

class Waves {
public:
    explicit Waves(const Rules& rules);

    /// The wave that undecided forces fight next.
    [[nodiscard]] const WaveOdds& at(Forces forces) const {
        return odds_[index(hand_size(forces.attackers, rules_.attack_dice),
                           hand_size(forces.defenders, rules_.defence_dice))];
    }
    [[nodiscard]] const WaveOdds& full() const { return at(full_hands()); }

    /// The least forces that roll all their dice.
    [[nodiscard]] Forces full_hands() const { return {rules_.attack_dice, rules_.defence_dice}; }
    [[nodiscard]] bool rolls_full_hands(Forces forces) const {
        return forces.attackers >= rules_.attack_dice && forces.defenders >= rules_.defence_dice;
    }

    /// False if no wave that these forces may come to can take the last defender.
    [[nodiscard]] bool can_finish(Forces forces) const;

private:
    static std::size_t index(int attack_dice, int defence_dice) {
        return static_cast<std::size_t>((attack_dice - 1) * max_dice + defence_dice - 1);
    }

    Rules rules_;
    std::array<WaveOdds, std::size_t{max_dice} * max_dice> odds_;
};

}  // namespace risk
