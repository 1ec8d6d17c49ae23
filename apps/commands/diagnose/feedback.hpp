// What `diagnose --out` writes: a folder for each program, and the answers of all for `grade`.
#pragma once

#include <map>

#include "commands/diagnose/program_report.hpp"
#include "engine/context.hpp"

namespace warcast::app {

class FeedbackFolder {
public:
    /// The programs are their folders, as the user named them. Throws InputError if anything would be
    /// overwritten.
    FeedbackFolder(std::filesystem::path folder, const std::vector<std::string>& programs);

    /// Writes the page and the maps of its bugs.
    void write_page(const ProgramReport& report, const DiagnosisTerms& terms, const Language& language) const;

    /// Writes every map that was run, the rules in force, and each program's answers.
    void write_answers(const std::vector<ProgramReport>& reports, const Context& context) const;

private:
    std::filesystem::path folder_;
    std::map<std::string, std::string> names_;  // of each program's folder within it
};

}  // namespace warcast::app
