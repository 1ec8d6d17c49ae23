// What a student should try after a diagnosis.
#pragma once

#include "commands/diagnose/program_report.hpp"

namespace warcast::app {

struct NextStep {
    Message words;
    std::vector<std::string> commands = {};  ///< or flags, as a shell would need them typed
};

/// `map_file` is the name under which the bug's map is saved, or should be.
std::vector<NextStep> steps_for_bug(const classroom::ProgramBug& bug, const std::string& map_file,
                                    const std::vector<std::string>& flags);

/// The likeliest to help comes first.
std::vector<NextStep> steps_for_unreadable(classroom::Unreadable cause, const Invocation& invocation);

}  // namespace warcast::app
