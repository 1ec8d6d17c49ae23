// What `plugins check` finds, and how that gets from the child process to its parent.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "kit/child.hpp"

namespace warcast::kit {

enum class Grade : std::uint8_t { ok, warning, fault };

/// Its text is printable.
struct Finding {
    Grade grade = Grade::ok;
    std::string subject;  ///< a race, a game, or "library"
    std::string check;
    std::string detail;
    std::string fingerprint;  ///< of the answers seen, which another process must see too
};

/// The child's side. A finding is on the slate at once, so a later crash does not lose it.
void write_finding(Slate& slate, const Finding& finding);

/// The parent's side.
std::vector<Finding> read_findings(const std::string& text);

}  // namespace warcast::kit
