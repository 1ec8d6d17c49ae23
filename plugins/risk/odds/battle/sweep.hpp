// Forward dynamic programming: passes the chance of each state on to those that its next wave leads to.
#pragma once

#include <array>
#include <limits>
#include <vector>

#include "odds/battle/engagement.hpp"
#include "odds/outcomes.hpp"
#include "odds/progress.hpp"

namespace risk {

/// Every wave lowers the total of troops by 1 to 5, so the sweep visits totals from high to low and holds
/// only the next few. Calls must come in that order. It does not count waves.
///
/// It holds the states in which either side has fewer troops than in `depth`, which is at least full hands.
class Sweep {
public:
    Sweep(const Engagement& engagement, Forces depth, Outcomes& outcomes, const Progress& progress);

    /// Starts a battle at a state that the sweep holds.
    void start(Forces forces, double chance);

    /// Plays a wave of full hands, and keeps only the results that leave the interior.
    void cross_edge(Forces forces, double chance);

    void finish() { descend_to(0); }

private:
    /// The states of one total. Cells from `first` to `last` may hold chance.
    struct Level {
        std::vector<double> cells;
        Troops first = std::numeric_limits<Troops>::max();
        Troops last = 0;
    };

    Level& level(Troops total) { return levels_[static_cast<std::size_t>(total) % levels_.size()]; }
    /// If the rest of the battle is certain from these forces, records its outcome and returns true.
    bool settle(Forces forces, double chance);
    void place(Forces forces, double chance);
    void descend_to(Troops total);
    void play_level();

    const Engagement& engagement_;
    Troops depth_;  ///< the cells below this stand for defenders, and the rest for attackers
    Outcomes& outcomes_;
    const Progress& progress_;
    std::array<Level, 8> levels_;
    Troops total_ = 0;                                    ///< the highest level not yet played
    Troops lowest_ = std::numeric_limits<Troops>::max();  ///< the lowest level that was given chance
    Troops unreported_ = 0;
};

}  // namespace risk
