// A battle at the table: the player rolls, types, takes back or calls off each wave.
#pragma once

#include "commands/battle_log.hpp"
#include "commands/prompts.hpp"

namespace risk {

/// The odds of a battle that stands at `forces` after `waves`.
Forecast odds_of(const Setup& setup, Forces forces, Troops waves, const Progress& progress = {});

/// Returns the forces that are left, which are not decided after a retreat.
Forces play_step_by_step(const Setup& setup, Forces start, const Prompts& prompts, BattleLog& battle_log);

}  // namespace risk
