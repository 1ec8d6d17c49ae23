#pragma once

#include <vector>

#include "commands/plugins/findings.hpp"
#include "commands/plugins/hook_recorder.hpp"

namespace warcast::plugin_tools {

/// Warns of a race's own members that grow needlessly, or that are read and never set. `life` is what
/// HookRecorder::follow_one_unit gave.
///
/// It hands the hooks units that no battle may ever make. So it works in a child process, and a crash, a hang
/// or an error there only ends the search for warnings.
std::vector<Finding> judge_counters(const HookRecorder& recorder, const std::vector<UnitState>& life,
                                    const Language& language);

}  // namespace warcast::plugin_tools
