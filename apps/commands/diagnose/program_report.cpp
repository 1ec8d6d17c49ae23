#include "commands/diagnose/program_report.hpp"

#include <algorithm>
#include <functional>

namespace warcast::app {

ProgramReport diagnose_folder(const std::string& folder, const DiagnosisTerms& terms,
                              const Workers& workers) {
    Launcher launcher(terms.invocation, folder, workers.progress);
    const auto diagnose = [&](std::size_t runs) {
        return classroom::diagnose(std::bind_front(&Launcher::run, &launcher), terms.readings, terms.patterns,
                                   workers, runs);
    };
    classroom::Diagnosis diagnosis = diagnose(0);

    // Waiting for each prompt is slow, so it is kept for the programs that lose lines without it.
    if (diagnosis.unreadable && std::ranges::count(terms.invocation.typed, '\n') > 1 &&
        !terms.invocation.types_map()) {
        launcher.waits_for_prompts = true;
        diagnosis = diagnose(diagnosis.runs);
    }
    return {folder, std::move(diagnosis), launcher.left_children()};
}

}  // namespace warcast::app
