// The work of `diagnose`, for the program in one folder.
#pragma once

#include <warcast/classroom/diagnose/diagnose.hpp>

#include "commands/diagnose/launcher.hpp"

namespace warcast::app {

/// What is the same for every program of a class.
struct DiagnosisTerms {
    Invocation invocation;
    classroom::AnswerPatterns patterns;
    const classroom::Readings& readings;
    std::vector<std::string> flags_in_force;  ///< the rule flags and --plugins, as words of a command line
};

struct ProgramReport {
    std::string who;  ///< the folder, as the user named it
    classroom::Diagnosis diagnosis = {};
    bool left_children = false;
    Message obstacle = {};  ///< why the folder could not be used, if it could not
};

/// Throws FolderError, and InputError as classroom::diagnose does.
ProgramReport diagnose_folder(const std::string& folder, const DiagnosisTerms& terms, const Workers& workers);

}  // namespace warcast::app
