// Which outcomes a battle can have, from the most that luck can do for each side. Its cost does not grow with
// the armies.
#pragma once

#include <warcast/odds/lattice/block.hpp>

namespace warcast::odds {

/// A battle, with the order of each line left out.
struct Outline {
    std::vector<Id> openings;        ///< carried states
    std::vector<Reserves> reserves;  ///< every pair of units that can step up
    std::int64_t our_fewest = 0;     ///< the sizes that our army can have
    std::int64_t our_most = 0;
    std::int64_t theirs = 0;
};

/// An outcome is false only if it is proved impossible. The duels must measure possibility.
Odds::Possible possible_outcomes(const Outline& battle, Duels& duels, Budget& budget);

}  // namespace warcast::odds
