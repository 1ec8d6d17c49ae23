// How a duel ends, found as the absorbing chances of its Markov chain.
#pragma once

#include <functional>
#include <map>
#include <optional>

#include <warcast/odds/duel/turns.hpp>

namespace warcast::odds {

/// Every way that a duel can end. A duel runs from one faint to the next.
struct Duel {
    std::vector<Share> ends;  ///< states in which one unit or both have just fainted
    double stalemate = 0;
    double dropped = 0;   ///< the chance of whatever was left out as negligible
    double rounding = 0;  ///< a bound on the rounding in `ends`, all told
};

/// The Gauss-Seidel method, with the states in order of falling health. Where no turn heals more than it
/// harms, one pass settles a duel, however long.
class Absorption {
public:
    Absorption(Turns& turns, Budget& budget) : turns_(turns), budget_(budget) {}

    /// The method does not count turns, so it returns nothing for a duel that may reach the limit on them.
    std::optional<Duel> solve(std::span<const Share> starts);

private:
    /// The probability that waits at a state. `aged` is the same, grown by a fixed factor for each turn
    /// played.
    struct Mass {
        double probability = 0;
        double aged = 0;
    };

    void pass();
    double visit(Id state);
    bool visit_with_partner(Id state, Mass mass);
    void leave(Id state, Mass mass, Id except);
    void arrive(Id state, Mass mass);
    [[nodiscard]] std::vector<Share> waiting() const;

    Turns& turns_;
    Budget& budget_;
    std::vector<Mass> masses_;
    Shares ends_;

    // The members below describe the duel being solved.
    std::map<std::int64_t, std::vector<Id>, std::greater<>> levels_;  // the waiting states, by health
    std::int64_t level_ = 0;                                          // the health now being visited
    double risen_ = 0;  // the probability that has gone above that level in this pass
    double aged_at_ends_ = 0;
    bool too_long_ = false;
    Duel duel_;
};

}  // namespace warcast::odds
