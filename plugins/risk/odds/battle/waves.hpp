// The odds of a single wave, for every size of hand.
#pragma once

#include <array>

#include "odds/battle/hands.hpp"

namespace risk {

struct WaveOdds {
    int pairs = 0;
    int fewest_kills = 0;  ///< the fewest that the dice can give
    int most_kills = 0;
    Kills kills{};
    double mean = 0;  ///< of the kills
    double variance = 0;

    [[nodiscard]] double chance(int killed) const { return kills[static_cast<std::size_t>(killed)]; }
    [[nodiscard]] Forces losses(int killed) const { return {pairs - killed, killed}; }

    /// Whether a side cannot win any pair of this wave. Under some modifiers a smaller hand still could.
    [[nodiscard]] bool attack_harmless() const { return most_kills == 0; }
    [[nodiscard]] bool defence_harmless() const { return fewest_kills == pairs; }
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

private:
    static std::size_t index(int attack_dice, int defence_dice) {
        return static_cast<std::size_t>((attack_dice - 1) * max_dice + defence_dice - 1);
    }

    Rules rules_;
    std::array<WaveOdds, std::size_t{max_dice} * max_dice> odds_;
};

}  // namespace risk
