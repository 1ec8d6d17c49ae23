// Plays the end of a battle under --waves, where each state's number of waves matters. Engagement explains
// the interior and the strips.
#pragma once

#include <array>

#include "odds/battle/engagement.hpp"
#include "odds/outcomes.hpp"
#include "odds/progress.hpp"

namespace risk {

/// Holds the chance of each state after one number of waves. Calls must come in the order of their waves.
class CountedSweep {
public:
    CountedSweep(const Engagement& engagement, Outcomes& outcomes, const Progress& progress)
        : engagement_(engagement), outcomes_(outcomes), progress_(progress) {}

    /// Adds chance to a state outside the interior, reached after `waves` waves.
    void start(Troops waves, Forces forces, double chance);

    /// Plays on until `waves` waves have been fought. Whoever is still fighting then retreats.
    void finish(Troops waves);

private:
    /// Each array is indexed by the troops of the side that is short of dice, and tallies the other side's.
    struct Strips {
        std::array<Tally, max_dice> short_defence;
        std::array<Tally, max_dice> short_attack;
        bool empty = true;
    };

    void place(Forces forces, double chance);
    void advance_to(Troops waves);

    template <class Visit>
    void take_each(Visit visit);

    const Engagement& engagement_;
    Outcomes& outcomes_;
    const Progress& progress_;
    Troops waves_ = 0;
    Strips strips_;
    Strips taken_;  ///< scratch space, kept so that each wave need not allocate it
};

}  // namespace risk
