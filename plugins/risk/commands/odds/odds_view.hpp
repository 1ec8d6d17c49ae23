// The answer of `odds`, for one army or for several stacks that attack in turn.
#pragma once

#include "commands/common/territories.hpp"
#include "odds/assault/stacks.hpp"

namespace risk {

Json odds_json(const Setup& setup, const Forecast& forecast);
std::string odds_text(const Session& session, const Setup& setup, Troops attackers, const Targets& targets,
                      const Forecast& forecast);

Json stacks_json(const Setup& setup, const std::vector<Troops>& stacks, const StacksForecast& forecast);
std::string stacks_text(const Session& session, const Setup& setup, const Targets& targets,
                        const std::vector<Troops>& stacks, const StacksForecast& forecast);

}  // namespace risk
