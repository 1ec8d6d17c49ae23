// Where things are, when the user does not say.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "engine/arguments.hpp"

namespace warcast::app {

/// Empty if it is not set.
std::string environment_variable(const char* name);

/// The folder above the running program's own, so that an installed tree can be moved.
std::filesystem::path install_prefix();

/// Throws InputError if --plugins names what is neither a folder nor a file, or a file that does not load.
void require_named_plugins(const Arguments& arguments);

/// In the order searched. The working directory is among them only if the user names it.
std::vector<std::filesystem::path> plugin_folders(const Arguments& arguments);

/// Those of warcast's own catalogues: the user's, and then the bundled one.
std::vector<std::filesystem::path> locale_folders();

std::filesystem::path log_path(const Arguments& arguments);

}  // namespace warcast::app
