// Every way that a duel can end. A duel runs from one faint to the next.
#pragma once

#include <unordered_map>

#include <warcast/odds/turns.hpp>

namespace warcast::odds {

struct Duel {
    std::vector<Share> ends;  ///< standoffs in which one unit or both have just fainted
    double stalemate = 0;
    double error = 0;
};

class Duels {
public:
    Duels(Turns& turns, Budget& budget, Measure measure)
        : turns_(turns), budget_(budget), measure_(measure) {}

    /// The duel that begins at `start`, where both units must stand. It is worked out only once.
    const Duel& from(Id start);

private:
    Duel play_out(Id start);
    Duel possible_ends(Id start);
    std::vector<Share> after_a_turn(const std::vector<Share>& going_on, Duel& duel);
    bool may_end(const std::vector<Share>& going_on);

    Turns& turns_;
    Budget& budget_;
    Measure measure_;
    std::unordered_map<Id, Duel> known_;
    Shares next_;
    Shares ends_;
};

}  // namespace warcast::odds
