// The best order for our own squads, found by trying them all.
#pragma once

#include <warcast/base/parallel.hpp>
#include <warcast/odds/odds.hpp>

namespace warcast {

/// How a battle or a march ends for one order of our squads.
struct OrderTrial {
    SquadOrder order;
    std::optional<Outcome> outcome;  ///< none if a hook rolled

    /// Only the chance of victory, the two means and the method are set. The enemies whom a stalemate leaves
    /// count among their survivors.
    Odds odds;
};

/// The best order has the highest chance of victory, then the most expected survivors, then the fewest
/// enemies left in a lone battle. Among equals it is the first in dictionary order. An order leaves out
/// the squads of 0.
struct BestOrder {
    static constexpr std::size_t most_squads = 7;

    OrderTrial best;
    OrderTrial typed;
    std::size_t orders = 0;  ///< how many different lines there were to try
    bool sampled = false;    ///< whether the odds of any line had to be sampled
};

/// Both throw LimitError for too many squads, and whatever odds_of throws. `ours` replaces the battle's army.
BestOrder best_order(const Lineup& ours, const Skirmish& skirmish, const Roster& roster,
                     const Workers& workers);
BestOrder best_order(const Campaign& campaign, const Route& route, const Workers& workers);

}  // namespace warcast
