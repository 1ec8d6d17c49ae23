// Tells a battle as events, so that a replay shows all that the player saw. Their text is English, which the
// host translates by matching it against the catalogue: to reword a sentence leaves older runs untranslated.
#pragma once

#include <span>

#include "commands/battle/statistics.hpp"
#include "commands/common/setup.hpp"

namespace risk {

struct PlayedWave {
    Roll roll;
    Forces left;
};

class BattleLog {
public:
    /// Opens with the armies and the rules in force.
    BattleLog(const Session& session, const Setup& setup, Forces start);

    /// Tells a wave, and returns the forces that it leaves.
    Forces fight(Forces forces, const Roll& roll);
    /// Tells that the last wave is taken back. From here on only the waves still `standing` count.
    void undo(std::span<const PlayedWave> standing);
    void rolls_ran_out(std::size_t typed);
    /// Tells the troops with the reserve among them, if there is one.
    void board(Forces forces);

    /// Tells the winner and the luck, gives the host its summary, and returns the result.
    /// Forces that are not decided mean a retreat.
    Json close(Forces left, const Forecast& odds);

private:
    /// Tells who enters the conquered territory, and returns how many.
    Troops move_in(Troops survivors);

    const Session& session_;
    const Setup& setup_;
    Forces start_;
    Statistics statistics_;
};

}  // namespace risk
