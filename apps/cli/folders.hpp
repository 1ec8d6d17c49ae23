// Where things are, when the user does not say.
#pragma once

#include <filesystem>
#include <vector>

#include "cli/arguments.hpp"

namespace warcast::cli {

/// The folder above the running program's own, so that an installed tree can be moved.
std::filesystem::path install_prefix();

/// In the order searched. The working directory is among them only if the user names it.
std::vector<std::filesystem::path> plugin_folders(const Arguments& arguments);

std::filesystem::path log_path(const Arguments& arguments);

}  // namespace warcast::cli
