#include "commands/plugins/check.hpp"

#include <algorithm>

#include <warcast/base/error.hpp>
#include <warcast/base/text.hpp>
#include <warcast/plugin/roster.hpp>

#include "commands/plugins/game_check.hpp"
#include "commands/plugins/race_check.hpp"

namespace warcast::plugin_tools {
namespace {

// A script needs no version, since the log keeps its text.
void check_library(const Library& library, ChildReport& report) {
    if (library.source()) {
        return;
    }
    write_finding(report, {Grade::ok, msg("library"), verbatim("ABI"),
                           msg("version {}, with its entry and no symbol missing",
                               std::to_string(library.table().abi_version))});
    if (library.version().empty()) {
        write_finding(report, {Grade::warning, msg("library"), msg("version"),
                               msg("it has none for the log to record")});
    }
}

Message whole_of(const CheckRequest& request) {
    return same_word(request.file.extension().string(), ".lua") ? msg("script") : msg("library");
}

void examine(const CheckRequest& request, const app::Context& context, ChildReport& report) {
    report.begin_step(report.language()(msg("loading")));
    Roster roster = Roster::with_loaders_in(request.folders);
    try {
        roster.load(request.file);
    } catch (const PluginError& error) {
        write_finding(report, {Grade::fault, whole_of(request), msg("loading"), cause_and_line(error)});
        return;
    }
    const auto races = roster.races();
    const auto games = roster.games();
    check_library(races.empty() ? games.front()->library() : races.front()->library(), report);
    for (const Race* race : races) {
        check_race(*race, report);
    }
    for (const Game* game : games) {
        check_game(*game, context, report);
    }
    report.begin_step(report.language()(msg("unloading")));
}

std::vector<Finding> examine_in_child(const CheckRequest& request, const app::Context& context,
                                      const Language& language) {
    const ChildResult child = run_in_child([&](ChildReport& report) { examine(request, context, report); },
                                           request.timeout, language);
    std::vector<Finding> findings = read_findings(child.text);
    if (child.failure) {
        findings.push_back({Grade::fault, whole_of(request), msg_as("check", "running"), *child.failure});
    }
    return findings;
}

}  // namespace

std::vector<Finding> check_plugin(const CheckRequest& request, const app::Context& context,
                                  const Language& language) {
    if (std::error_code error; !std::filesystem::is_regular_file(request.file, error)) {
        throw InputError(verbatim(
            "{}: {}", printable(request.file.string()),
            error ? system_message(error.value()) : msg("it is not a file; name the plugin's .lua or .so")));
    }
    std::vector<Finding> findings = examine_in_child(request, context, language);
    if (count_faults(findings) > 0) {
        return findings;
    }
    // Chance that is drawn once, on loading, shows only between processes.
    std::vector<Finding> again = examine_in_child(request, context, language);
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
