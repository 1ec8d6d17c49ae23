// Several stacks that attack one territory in turn.
#pragma once

#include <vector>

#include "odds/assault/assault.hpp"

namespace risk {

struct StacksForecast {
    std::vector<Stage> stages;  ///< for each stack: the chance of a win by then, and its own survivors
    double retreat = 0;         ///< the chance that the territory holds and some stack retreated
    Tally defenders;            ///< left in the end
};

/// Each stack fights until it wins, is spent or breaks off, and counts its own waves. One that is not
/// needed survives whole. `mode` is not Mode::best_defence.
StacksForecast attack_in_turn(const std::vector<Troops>& stacks, const Territory& territory, Mode mode,
                              const Tactics& tactics, const Progress& progress = {});

}  // namespace risk
