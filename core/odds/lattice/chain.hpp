// The Markov chain of the carried states in one block.
#pragma once

#include <optional>

#include <warcast/odds/lattice/block.hpp>

namespace warcast::odds {

/// It holds every carried state that a long battle is at all likely to reach from the entries.
struct Chain {
    struct State {
        Id carried = 0;
        Losses faints{};
        Duel duel;  ///< its ends are places in `states`; those outside the chain count as dropped
    };

    /// Returns nothing if the states are too many for a dense matrix.
    static std::optional<Chain> explore(std::span<const Cell> entries, Reserves reserves, Duels& duels,
                                        Budget& budget);

    std::vector<State> states;
    std::vector<Id> places;  ///< by carried state: its place in `states`, or `nobody`
    std::int64_t moves = 0;  ///< the ends of all the duels
    Losses faints{};         ///< in how many of the states each side has just fainted
};

}  // namespace warcast::odds
