#pragma once

#include <vector>

#include "odds/waves.hpp"

namespace risk {

/// The attacker's chance with true dice at [attackers][defenders], from 0 of each up to `largest`.
std::vector<std::vector<double>> win_table(const Waves& waves, Forces largest);

}  // namespace risk
