// Crosses a block by dynamic programming, one duel at a time. It is right for any block, but slow for a large
// one.
#pragma once

#include <warcast/odds/band.hpp>
#include <warcast/odds/lattice/block.hpp>

namespace warcast::odds {

class Sweep {
public:
    Sweep(Duels& duels, Budget& budget) : duels_(duels), budget_(budget) {}

    /// Adds to `crossing`. There must be an entry.
    void cross(const Block& block, std::vector<Cell> entries, Crossing& crossing);

private:
    /// The cells with the same total of losses. Each carried state has a band, indexed by our losses.
    struct Diagonal {
        std::vector<Band> bands;
        std::vector<Id> in_use;

        void clear();
    };

    Diagonal& diagonal(std::int64_t ahead);
    Band& band_of(Diagonal& diagonal, Id state);
    void sweep_diagonal();
    std::vector<Share> shares_at(std::int64_t our_losses);
    void fight_by_state(std::int64_t first, std::int64_t end);
    void fight_by_cell(std::int64_t first, std::int64_t end);
    void follow(const Duel& duel, std::int64_t first, std::span<const double> part);

    Duels& duels_;
    Budget& budget_;
    std::array<Diagonal, 3> diagonals_;  // a ring buffer; a duel moves on one or two diagonals

    // The members below describe the block being crossed.
    Block block_;
    std::int64_t faints_ = 0;
    std::int64_t diagonal_work_ = 0;  // leaves out new duels, whose cost is paid only once
    std::vector<Cell> exits_;
    double stalemate_ = 0;
    double dropped_ = 0;
    double squared_rounding_ = 0;
};

}  // namespace warcast::odds
