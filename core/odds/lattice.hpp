// The odds of a whole battle: dynamic programming over both sides' losses, one duel at a time.
#pragma once

#include <array>
#include <map>
#include <span>

#include <warcast/odds/band.hpp>
#include <warcast/odds/duels.hpp>

namespace warcast::odds {

/// An army that goes into battle: a line without its first `losses` units, and with this one in front.
struct Entrant {
    std::int64_t losses = 0;
    Unit front;
    double probability = 1;
};

struct BattleOdds {
    struct Victory {
        std::int64_t losses = 0;  ///< from the whole line
        const Unit* front = nullptr;
        bool front_struck = false;
        double probability = 0;
    };

    std::vector<Victory> victories;  ///< two may be alike
    double defeat = 0;
    double stalemate = 0;
    double expected_enemy_survivors = 0;
    double error = 0;
};

/// Its battles share their duels. It throws as a fight does, and OverBudget.
class Lattice {
public:
    Lattice(const Arena& arena, Budget& budget, Measure measure)
        : budget_(budget), measure_(measure), turns_(arena, budget), duels_(turns_, budget, measure) {}

    /// The enemy's units are all alike, and the entrants come in order of losses.
    BattleOdds sweep(const Army& line, std::span<const Entrant> entrants, const Army& enemy);

private:
    /// The cells in which both sides' losses have one sum: for each standoff, a band over our losses.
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

    /// All that a duel leads to, when these two units are next to step up.
    struct Sequel {
        Id our_next = nobody;
        Id their_next = nobody;
        std::vector<Move> moves;
        double stalemate = 0;
        double error = 0;
    };

    /// Equal units of our line, up to the place `end`.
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
    std::vector<const Sequel*> last_sequel_;  // by standoff: it is nearly always wanted again
    std::array<Diagonal, 3> diagonals_;       // a ring: a duel ends with one faint or two

    // Of the battle under way.
    std::vector<Run> runs_;
    std::int64_t our_size_ = 0;
    std::int64_t their_size_ = 0;
    Id their_unit_ = nobody;
    std::int64_t faints_ = 0;
    std::int64_t diagonal_work_ = 0;  // without that of new duels, which will not come again
    BattleOdds odds_;
};

}  // namespace warcast::odds
