// The odds of a whole battle: dynamic programming over both sides' losses, one duel at a time.
#pragma once

#include <array>
#include <map>
#include <span>

#include <warcast/odds/band.hpp>
#include <warcast/odds/duels.hpp>

namespace warcast::odds {

/// An army that goes into battle. It is the swept line less its first `losses` units, with `front` leading.
struct Entrant {
    std::int64_t losses = 0;
    Unit front;
    double probability = 1;
};

struct BattleOdds {
    struct Victory {
        std::int64_t losses = 0;  ///< counted from the whole line, not from an entrant
        const Unit* front = nullptr;
        bool front_struck = false;
        double probability = 0;
    };

    std::vector<Victory> victories;  ///< not merged, so two entries may describe the same ending
    double defeat = 0;
    double stalemate = 0;
    double expected_enemy_survivors = 0;
    double error = 0;
};

/// Sweeps battles, and remembers their duels for later ones. Throws OverBudget, and whatever a fight throws.
class Lattice {
public:
    Lattice(const Arena& arena, Budget& budget, Measure measure)
        : budget_(budget), measure_(measure), turns_(arena, budget), duels_(turns_, budget, measure) {}

    /// The enemy's units are all alike, and the entrants come in order of losses.
    BattleOdds sweep(const Army& line, std::span<const Entrant> entrants, const Army& enemy);

private:
    /// The cells of the lattice with the same total of losses. Each standoff has a band, indexed by our
    /// losses.
    struct Diagonal {
        std::vector<Band> bands;
        std::vector<Id> in_use;
    };

    /// A duel's end, once the next units have stepped up.
    struct Move {
        Id to = 0;
        std::uint8_t our_losses = 0;
        std::uint8_t faints = 0;
        double probability = 0;
    };

    /// Every way that a duel can end, given which unit would step up on each side.
    struct Sequel {
        Id our_next = nobody;
        Id their_next = nobody;
        std::vector<Move> moves;
        double stalemate = 0;
        double error = 0;
    };

    /// A stretch of equal units in our line, which ends before the place `end`.
    struct Run {
        std::int64_t end = 0;
        Id unit = nobody;
    };

    void line_up(const Army& line, const Army& enemy);
    Diagonal& diagonal(std::int64_t ahead);
    Band& band_of(Diagonal& diagonal, Id state);
    void sweep_diagonal();
    void fight_on(Id state, const Band& band);
    void settle(const Standoff& end, const Band& band);
    const Sequel& sequel_of(Id state, Id our_next, Id their_next);
    Sequel new_sequel(Id state, Id our_next, Id their_next);

    Budget& budget_;
    Measure measure_;
    Turns turns_;
    Duels duels_;
    std::map<std::array<Id, 3>, Sequel> sequels_;
    std::vector<const Sequel*> last_sequel_;  // each standoff's latest sequel, which is usually the next too
    std::array<Diagonal, 3> diagonals_;       // a ring buffer; a duel moves on one or two diagonals

    // The members below describe the battle being swept.
    std::vector<Run> runs_;
    std::int64_t our_size_ = 0;
    std::int64_t their_size_ = 0;
    Id their_unit_ = nobody;
    std::int64_t faints_ = 0;
    std::int64_t diagonal_work_ = 0;  // leaves out new duels, whose cost is paid only once
    BattleOdds odds_;
};

}  // namespace warcast::odds
