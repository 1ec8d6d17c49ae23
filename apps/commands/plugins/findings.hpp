// What `plugins check` finds, and how that gets from the child process to its parent.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <warcast/base/error.hpp>

#include "commands/plugins/child_process.hpp"

namespace warcast::plugin_tools {

enum class Grade : std::uint8_t { ok, warning, fault };

struct Finding {
    Grade grade = Grade::ok;
    Message subject;  ///< a race, a game, "library" or "script"
    Message check;
    Message detail;
    std::string fingerprint;  ///< of the answers seen, which another process must see too
};

std::int64_t count_faults(const std::vector<Finding>& findings);

/// Without the file, which the user has just named, but with a script's line.
Message cause_and_line(const PluginError& error);

/// The child's side. A finding is in the report at once, so a later crash does not lose it.
void write_finding(ChildReport& report, const Finding& finding);

/// The parent's side.
std::vector<Finding> read_findings(const std::string& text);

}  // namespace warcast::plugin_tools
