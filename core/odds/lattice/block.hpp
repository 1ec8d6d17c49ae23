// The lattice of both sides' losses is cut into blocks, in each of which one squad meets one squad.
#pragma once

#include <vector>

#include <warcast/odds/duel/duels.hpp>

namespace warcast::odds {

/// The probability of each carried state at one point of the lattice. A state may be listed twice.
struct Cell {
    Losses losses{};
    std::vector<Share> shares;
};

/// A battle leaves the block when either side's losses reach `end`.
struct Block {
    Losses end{};
    Reserves reserves{};
};

/// What becomes of the probability that enters a block.
struct Crossing {
    std::vector<Cell> exits;
    double stalemate = 0;
    double error = 0;
    double transformed = 0;  ///< how much of it crossed by the Fourier transform
};

inline double total_of(std::span<const Cell> cells) {
    double total = 0;
    for (const Cell& cell : cells) {
        total += total_of(cell.shares);
    }
    return total;
}

}  // namespace warcast::odds
