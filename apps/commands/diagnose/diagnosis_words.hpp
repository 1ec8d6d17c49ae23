// The sentences of a diagnosis that both a student's page and a class's table have.
#pragma once

#include "commands/diagnose/program_report.hpp"

namespace warcast::app {

inline Message survivors_words(std::int64_t count) { return plural("{} survivor", "{} survivors", count); }

/// Says where the bug is: "a battle goes wrong, with Wrives".
Message bug_place_words(const classroom::ProgramBug& bug);

/// "2 survivors and 6 days", or else why there are none.
Message answer_words(const classroom::MapAnswer& answer);
Message answer_words(const classroom::ProgramAnswer& answer, const Invocation& invocation);

/// Says how a run ended: "it ended with exit code 1".
Message run_ending_words(const classroom::ProgramAnswer& answer, const Invocation& invocation);

/// Says why a program is unreadable.
Message unreadable_words(const ProgramReport& report);

}  // namespace warcast::app
