// Diagnoses as a teacher or a script reads them.
#pragma once

#include <warcast/base/json.hpp>

#include "commands/diagnose/program_report.hpp"
#include "render/sink.hpp"

namespace warcast::app {

void print_class(Sink& out, const std::vector<ProgramReport>& reports);
void print_class_csv(Sink& out, const std::vector<ProgramReport>& reports);
Json program_json(const ProgramReport& report);

/// The word by which `grade` knows this outcome.
const char* outcome_name(const classroom::ProgramAnswer& answer);

inline std::optional<std::int64_t> value_of(const std::optional<classroom::PrintedNumber>& number) {
    return number ? std::optional(number->value) : std::nullopt;
}

}  // namespace warcast::app
