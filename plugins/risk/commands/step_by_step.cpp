#include "commands/step_by_step.hpp"

#include <vector>

namespace risk {

Forecast odds_of(const Setup& setup, Forces forces, Troops waves, const Progress& progress) {
    Tactics tactics = setup.tactics;
    if (tactics.waves) {
        *tactics.waves -= waves;
    }
    return Assault({{forces.defenders, setup.rules}}, setup.mode, tactics)
        .forecast(forces.attackers, progress);
}

Forces play_step_by_step(const Setup& setup, Forces start, const Prompts& prompts, BattleLog& battle_log) {
    std::vector<PlayedWave> standing;
    for (Move move;;) {
        const Forces forces = standing.empty() ? start : standing.back().left;
        const Troops waves = std::ssize(standing);
        if (!forces.decided() && !setup.tactics.breaks_off(setup.rules, forces, waves)) {
            move = prompts.ask_move(forces, waves, odds_of(setup, forces, waves).stages.front());
        } else if (move.kind == Move::Kind::typed && prompts.ask_undo()) {
            // The last dice can be mistyped like any others.
            move.kind = Move::Kind::undo;
        } else {
            return forces;
        }

        if (move.kind == Move::Kind::retreat) {
            return forces;
        }
        if (move.kind == Move::Kind::undo) {
            standing.pop_back();
            battle_log.undo(standing);
        } else {
            standing.push_back({move.roll, battle_log.fight(forces, move.roll)});
        }
    }
}

}  // namespace risk
