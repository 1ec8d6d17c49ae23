// A diagnosis, as the program's author reads it.
#pragma once

#include "commands/diagnose/program_report.hpp"
#include "render/sink.hpp"

namespace warcast::app {

enum class DiagnosisLength : std::uint8_t {
    screen,  ///< the first bug, with its first blows
    page,    ///< every bug, with many more
};

void print_diagnosis(Sink& out, const ProgramReport& report, const DiagnosisTerms& terms,
                     DiagnosisLength length);

/// The name of the file for a bug's map. The index is from 0.
std::string bug_map_name(std::size_t index);

}  // namespace warcast::app
