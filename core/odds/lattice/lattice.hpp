// The odds of a whole battle between any two lines, over the lattice of both sides' losses.
#pragma once

#include <span>

#include <warcast/odds/lattice/sweep.hpp>

namespace warcast::odds {

/// An army that goes into battle. It is the line less its first `losses` units, with `front` leading.
struct Entrant {
    std::int64_t losses = 0;
    const Unit* front = nullptr;
    double probability = 1;
};

struct BattleOdds {
    struct Victory {
        std::int64_t losses = 0;      ///< counted from the whole line, not from an entrant
        const Unit* front = nullptr;  ///< equal units have one address, which lasts as long as the lattice
        bool front_struck = false;
        double probability = 0;
    };

    std::vector<Victory> victories;  ///< not merged, so two entries may describe the same ending
    double defeat = 0;
    double stalemate = 0;
    double expected_enemy_survivors = 0;
    double error = 0;
    double transformed =
        0;  ///< the probability that crossed a block by the Fourier transform, over all blocks

    /// Only where possibility is measured: a victory may be possible, but its endings are too many to list.
    bool unlisted_victories = false;
};

/// Works out battles, and remembers their duels for later ones. Throws OverBudget, and whatever a fight
/// throws.
class Lattice {
public:
    Lattice(const Arena& arena, Budget& budget, Methods methods = Methods::quickest)
        : budget_(budget), turns_(arena, budget), duels_(turns_, budget, methods), sweep_(duels_, budget) {}

    /// From then on it measures possibility, on a small new budget, with the turns that it has already
    /// played.
    void turn_to_possibility();

    /// The entrants are best given in order of losses.
    BattleOdds fight(const Army& line, std::span<const Entrant> entrants, const Army& enemy);

private:
    /// A stretch of equal units in a line, which ends before the place `end`.
    struct Run {
        std::int64_t end = 0;
        Id unit = nobody;
    };

    using Runs = std::vector<Run>;

    Runs runs_of(const Army& line);
    static Runs::const_iterator run_at(const Runs& runs, std::int64_t place);
    BattleOdds cross_blocks(const Runs& ours, const Runs& theirs, std::vector<Cell> starts);
    BattleOdds from_extremes(const Runs& ours, const Runs& theirs, const std::vector<Cell>& starts);
    std::vector<Cell> openings(std::span<const Entrant> entrants, const Unit& enemy);
    Crossing cross(const Block& block, std::vector<Cell> entries);
    void settle(const Cell& cell, const Runs& ours, std::int64_t their_size, BattleOdds& odds) const;

    Budget& budget_;
    Turns turns_;
    Duels duels_;
    Sweep sweep_;
    bool too_large_to_sweep_ = false;
};

}  // namespace warcast::odds
