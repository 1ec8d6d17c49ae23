// Follows chance through the strips while it counts the waves, for an attacker who fights only so many.
#pragma once

#include <array>

#include "odds/engagement.hpp"
#include "odds/outcomes.hpp"
#include "odds/progress.hpp"

namespace risk {

/// Holds the states of one wave at a time. Hand it states in the order of their waves.
class CountedSweep {
public:
    CountedSweep(const Engagement& engagement, Outcomes& outcomes, const Progress& progress)
        : engagement_(engagement), outcomes_(outcomes), progress_(progress) {}

    /// Takes up a state outside the interior, reached after `waves` waves.
    void start(Troops waves, Forces forces, double chance);

    /// Plays on until `waves` waves have been fought. Whoever is still fighting then retreats.
    void finish(Troops waves);

private:
    /// Each is indexed by the troops of the side that is short of dice, and tallies those of the other.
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
    Strips taken_;  ///< kept between waves only for its memory
};

}  // namespace risk
