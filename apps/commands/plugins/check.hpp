// `plugins check`: everything that can be asked of a plugin without knowing its rules.
#pragma once

#include <chrono>
#include <filesystem>
#include <vector>

#include "commands/plugins/findings.hpp"
#include "engine/context.hpp"

namespace warcast::plugin_tools {

struct CheckRequest {
    std::filesystem::path file;                  ///< a library or a script
    std::vector<std::filesystem::path> folders;  ///< where a script's loader may be
    std::chrono::seconds timeout;
};

/// Runs none of the plugin's code in this process. The findings
/// come worded in `language`. Throws InputError if there is no such file.
std::vector<Finding> check_plugin(const CheckRequest& request, const app::Context& context,
                                  const Language& language);

}  // namespace warcast::plugin_tools
