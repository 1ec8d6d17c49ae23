// The names that a new race may have. Both functions throw InputError for one that is unfit or taken.
#pragma once

#include <string>

#include <warcast/plugin/roster.hpp>

namespace warcast::plugin_tools {

/// Stricter than the host's rule, since the name also goes into C++ and CMake.
void require_project_name(const std::string& name, const Roster& roster);

/// The name with its accents composed, as a map has them.
std::string script_name(const std::string& name, const Roster& roster);

}  // namespace warcast::plugin_tools
