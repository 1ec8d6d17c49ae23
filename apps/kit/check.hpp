// `plugins check`: everything that can be asked of a plugin without knowing its rules.
#pragma once

#include <chrono>
#include <filesystem>
#include <vector>

#include "cli/command.hpp"
#include "kit/findings.hpp"

namespace warcast::kit {

/// Runs none of the plugin's code in this process. `program` holds warcast's own commands.
std::vector<Finding> check_plugin(const std::filesystem::path& file, const cli::Command& program,
                                  std::chrono::seconds patience);

}  // namespace warcast::kit
