#pragma once

#include <vector>

#include "kit/findings.hpp"
#include "kit/interview.hpp"

namespace warcast::kit {

/// Warns of a race's own members that grow needlessly, or that are read and never set. `life` is what
/// Interview::follow_one_unit gave.
///
/// It hands the hooks units that no battle may ever make. So it works in a child process, and a crash, a hang
/// or an error there only ends the search for warnings.
std::vector<Finding> judge_counters(const Interview& interview, const std::vector<UnitState>& life);

}  // namespace warcast::kit
