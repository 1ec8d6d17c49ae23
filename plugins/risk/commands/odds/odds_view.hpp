// The answer of `odds`, for one army or for several stacks that attack in turn.
#pragma once

#include "commands/common/territories.hpp"

namespace risk {

Json odds_json(const Setup& setup, const Stacks& stacks, const Forecast& forecast);
std::string odds_text(const Session& session, const Setup& setup, const Stacks& stacks,
                      const Targets& targets, const Forecast& forecast);

}  // namespace risk
