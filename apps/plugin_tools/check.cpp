#include "plugin_tools/check.hpp"

#include <algorithm>

#include <warcast/base/error.hpp>
#include <warcast/base/text.hpp>
#include <warcast/plugin/roster.hpp>

#include "plugin_tools/game_check.hpp"
#include "plugin_tools/race_check.hpp"

namespace warcast::plugin_tools {
namespace {

void check_library(const Library& library, ChildReport& report) {
    write_finding(report, {Grade::ok, msg("library"), verbatim("ABI"),
                           msg("version {}, with its entry and no symbol missing",
                               std::to_string(library.table().abi_version))});
    if (library.version().empty()) {
        write_finding(report, {Grade::warning, msg("library"), msg("version"),
                               msg("it has none for the log to record")});
    }
}

void examine(const std::filesystem::path& file, const cli::Command& program, ChildReport& report) {
    report.begin_step(report.language()(msg("loading")));
    Roster roster;
    try {
        roster.load(file);
    } catch (const PluginError& error) {
        write_finding(report, {Grade::fault, msg("library"), msg("loading"), error.cause_words()});
        return;
    }
    const auto races = roster.races();
    const auto games = roster.games();
    check_library(races.empty() ? games.front()->library() : races.front()->library(), report);
    for (const Race* race : races) {
        check_race(*race, report);
    }
    for (const Game* game : games) {
        check_game(*game, program, report);
    }
    report.begin_step(report.language()(msg("unloading")));
}

std::vector<Finding> examine_in_child(const std::filesystem::path& file, const cli::Command& program,
                                      std::chrono::seconds timeout, const Language& language) {
    const ChildResult child =
        run_in_child([&](ChildReport& report) { examine(file, program, report); }, timeout, language);
    std::vector<Finding> findings = read_findings(child.text);
    if (child.failure) {
        findings.push_back({Grade::fault, msg("library"), msg_as("check", "running"), *child.failure});
    }
    return findings;
}

}  // namespace

std::vector<Finding> check_plugin(const std::filesystem::path& file, const cli::Command& program,
                                  std::chrono::seconds timeout, const Language& language) {
    if (std::error_code error; !std::filesystem::is_regular_file(file, error)) {
        throw InputError(
            verbatim("{}: {}", printable(file.string()),
                     error ? system_message(error.value()) : msg("it is not a file; name the plugin's .so")));
    }
    std::vector<Finding> findings = examine_in_child(file, program, timeout, language);
    if (count_faults(findings) > 0) {
        return findings;
    }
    // Chance that is drawn once, on loading, shows only between processes.
    std::vector<Finding> again = examine_in_child(file, program, timeout, language);
    if (count_faults(again) > 0) {
        return again;
    }
    for (Finding& finding : findings) {
        if (!finding.fingerprint.empty() &&
            std::ranges::find(again, finding.fingerprint, &Finding::fingerprint) == again.end()) {
            finding.grade = Grade::fault;
            finding.detail =
                msg("it answers differently in each process, so it depends on chance or a clock");
        }
    }
    return findings;
}

}  // namespace warcast::plugin_tools
