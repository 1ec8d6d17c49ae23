// `plugins check`: everything that can be asked of a plugin without knowing its rules.
#pragma once

#include <chrono>
#include <filesystem>
#include <vector>

#include "cli/command.hpp"
#include "plugin_tools/findings.hpp"

namespace warcast::plugin_tools {

/// Runs none of the plugin's code in this process. `program` holds warcast's own commands. The findings
/// come worded in `language`. Throws InputError if there is no such file.
std::vector<Finding> check_plugin(const std::filesystem::path& file, const cli::Command& program,
                                  std::chrono::seconds timeout, const Language& language);

}  // namespace warcast::plugin_tools
