// The dice of one battle together with the rules for breaking it off.
#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "odds/battle/waves.hpp"

namespace risk {

/// Divides the states of a battle in three. In the *interior* both sides roll full hands and the attacker
/// fights on. In two thin *strips* a side is short of dice. Everywhere else the battle is over.
class Engagement {
public:
    /// `waves` must outlive this.
    Engagement(const Waves& waves, const Tactics& tactics = {});

    [[nodiscard]] const Waves& waves() const { return waves_; }
    [[nodiscard]] std::optional<Troops> most_waves() const { return most_waves_; }

    /// With fewer troops on either side, the battle is over.
    [[nodiscard]] Forces fewest() const { return fewest_; }
    /// The smallest forces that are in the interior.
    [[nodiscard]] Forces edge() const { return edge_; }
    [[nodiscard]] bool inside(Forces forces) const {
        return forces.attackers >= edge_.attackers && forces.defenders >= edge_.defenders && !over(forces);
    }

    /// Whether the battle is decided, or a rule makes the attacker retreat. The limit on waves is ignored.
    [[nodiscard]] bool over(Forces forces) const {
        return forces.attackers < fewest_.attackers || forces.defenders < fewest_.defenders ||
               (no_fewer_dice_ && has_fewer_dice(forces));
    }

    /// Whether the battle goes on, and both sides can lose a troop in the next wave.
    [[nodiscard]] bool contested(Forces forces) const {
        return forces.attackers >= fewest_.attackers && forces.defenders >= fewest_.defenders &&
               contested_[capped(forces.attackers)][capped(forces.defenders)];
    }

    /// Calls `reach(next, chance)` for each result of the next wave.
    template <class Reach>
    void play(Forces forces, double chance, Reach reach) const {
        const WaveOdds& wave = waves_.at(forces);
        for (int killed = wave.fewest_kills; killed <= wave.most_kills; ++killed) {
            reach(forces - wave.losses(killed), chance * wave.chance(killed));
        }
    }

    /// The first state from `forces` on that is over or contested. It does not count waves.
    [[nodiscard]] Forces after_one_sided_waves(Forces forces) const;

    /// How many waves a battle can last outside the interior, ignoring a negligible chance. May be infinite.
    [[nodiscard]] double longest_ending() const;

    /// True only if the attacker has no chance at all, with these forces or with fewer attackers.
    [[nodiscard]] bool hopeless(Forces forces) const;
    /// True only if the attacker is sure to lose no troop.
    [[nodiscard]] bool riskless(Forces forces) const;

private:
    static std::size_t capped(Troops troops) { return static_cast<std::size_t>(hand_size(troops, max_dice)); }

    [[nodiscard]] bool has_fewer_dice(Forces forces) const {
        const Forces full = waves_.full_hands();
        return std::min(forces.attackers, full.attackers) < std::min(forces.defenders, full.defenders);
    }

    const Waves& waves_;
    Forces fewest_;
    Forces edge_;
    bool no_fewer_dice_;
    std::optional<Troops> most_waves_;
    /// Caches contested() by the sizes of the two hands, since a sweep asks at every step.
    std::array<std::array<bool, max_dice + 1>, max_dice + 1> contested_{};
};

/// Whether only one side can win a pair of dice in this wave.
inline bool one_sided(const WaveOdds& wave) { return wave.attack_harmless() || wave.defence_harmless(); }

}  // namespace risk
