// Tells a battle as events, so that a replay shows all that the player saw. Their text is English, which the
// host translates by matching it against the catalogue: to reword a sentence leaves older runs untranslated.
#pragma once

#include "commands/setup.hpp"
#include "commands/statistics.hpp"

namespace risk {

class BattleLog {
public:
    /// Opens with the armies and the rules in force.
    BattleLog(const Session& session, const Setup& setup, Forces start);

    void wave(const Roll& roll, const Wave& wave, Forces left);
    void rolls_ran_out(std::size_t typed);

    /// Tells the winner and the luck, and gives the host its answer and its summary.
    /// Forces that are not decided mean a retreat.
    void close(Forces left, const Forecast& odds);

private:
    const Session& session_;
    const Setup& setup_;
    Forces start_;
    Statistics statistics_;
};

}  // namespace risk
