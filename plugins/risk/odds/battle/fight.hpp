// The exact odds of battles with true dice: the outcomes of one, or the winner of every one up to a size.
#pragma once

#include <vector>

#include "odds/battle/engagement.hpp"
#include "odds/outcomes.hpp"
#include "odds/progress.hpp"

namespace risk {

/// The most waves that CountedSweep plays one by one. A battle lasts longer in the strips only if a side
/// wins under about one pair in a hundred, and for such dice a larger --waves is refused.
inline constexpr Troops max_counted_waves = 5'000;

/// The ways in which a battle may start. One side has a chance for each of its sizes, and the other is known.
struct Starts {
    Side side;
    const Tally& sizes;
    Troops opponents;

    [[nodiscard]] Forces with(Troops size) const {
        return side == Side::attacker ? Forces{size, opponents} : Forces{opponents, size};
    }
    [[nodiscard]] Forces largest() const { return with(sizes.most()); }
    /// The share of the sizes that lie below `size`.
    [[nodiscard]] double share_below(Troops size) const {
        return static_cast<double>(size - sizes.fewest()) / static_cast<double>(sizes.span());
    }
};

/// The outcomes sum to the same total as the sizes do. The cost grows with the square root of the troops.
/// Under a limit on waves that can bind, each size fights alone, and a mixture lists no retreats.
Outcomes fight(const Engagement& engagement, const Starts& starts, const Progress& progress = {});

inline Outcomes fight(const Engagement& engagement, Forces forces, const Progress& progress = {}) {
    return fight(engagement, Starts{Side::attacker, Tally(forces.attackers), forces.defenders}, progress);
}

/// The attacker's chance with true dice at [attackers][defenders], from 0 of each up to `largest`.
std::vector<std::vector<double>> win_table(const Engagement& engagement, Forces largest,
                                           const Progress& progress = {});

/// How often win_table() goes over the cells: once, or once for each wave under a limit that can bind.
Troops win_table_passes(const Engagement& engagement, Forces largest);

}  // namespace risk
