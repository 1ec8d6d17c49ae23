#include "kit/check.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <warcast/base/error.hpp>
#include <warcast/plugin/roster.hpp>

#include "kit/game_check.hpp"
#include "kit/race_check.hpp"

namespace warcast::kit {
namespace {

void check_library(const Library& library, Slate& slate) {
    write_finding(slate, {Grade::ok, "library", "ABI",
                          fmt::format("version {}, with its entry and no symbol missing",
                                      library.table().abi_version)});
    if (library.version().empty()) {
        write_finding(slate, {Grade::warning, "library", "version", "it has none for the log to record"});
    }
}

void examine(const std::filesystem::path& file, const cli::Command& program, Slate& slate) {
    slate.doing("loading");
    Roster roster;
    try {
        roster.load(file);
    } catch (const PluginError& error) {
        write_finding(slate, {Grade::fault, "library", "loading", error.cause()});
        return;
    }
    const auto races = roster.races();
    const auto games = roster.games();
    check_library(races.empty() ? games.front()->library() : races.front()->library(), slate);
    for (const Race* race : races) {
        check_race(*race, slate);
    }
    for (const Game* game : games) {
        check_game(*game, program, slate);
    }
    slate.doing("unloading");
}

std::vector<Finding> examine_in_child(const std::filesystem::path& file, const cli::Command& program,
                                      std::chrono::seconds patience) {
    const Ending ending = run_in_child([&](Slate& slate) { examine(file, program, slate); }, patience);
    std::vector<Finding> findings = read_findings(ending.text);
    if (ending.mishap) {
        findings.push_back({Grade::fault, "library", "running", *ending.mishap});
    }
    return findings;
}

bool has_fault(const std::vector<Finding>& findings) {
    return std::ranges::find(findings, Grade::fault, &Finding::grade) != findings.end();
}

}  // namespace

std::vector<Finding> check_plugin(const std::filesystem::path& file, const cli::Command& program,
                                  std::chrono::seconds patience) {
    std::vector<Finding> findings = examine_in_child(file, program, patience);
    if (has_fault(findings)) {
        return findings;
    }
    // Chance that is drawn once, on loading, shows only between processes.
    std::vector<Finding> again = examine_in_child(file, program, patience);
    if (has_fault(again)) {
        return again;
    }
    for (Finding& finding : findings) {
        if (!finding.fingerprint.empty() &&
            std::ranges::find(again, finding.fingerprint, &Finding::fingerprint) == again.end()) {
            finding.grade = Grade::fault;
            finding.detail = "it answers differently in each process, so it depends on chance or a clock";
        }
    }
    return findings;
}

}  // namespace warcast::kit
