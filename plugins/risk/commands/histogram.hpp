#pragma once

#include <string>

#include "odds/outcomes.hpp"

namespace risk {

/// About a dozen lines of bars, from the attacker's best results to the worst. The rarest are left out.
std::string histogram(const Outcomes& outcomes, bool colour);

}  // namespace risk
