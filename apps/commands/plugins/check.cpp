// `plugins check`: everything that can be asked of a plugin without knowing its rules.
#include <warcast/base/json.hpp>
#include <warcast/base/text.hpp>
#include <warcast/platform/libraries.hpp>
#include <warcast/platform/process.hpp>
#include <warcast/plugin/listener.hpp>

#include "commands/plugins/checks.hpp"
#include "commands/plugins/plugins.hpp"
#include "render/table.hpp"

namespace warcast::app {
namespace {

std::int64_t count_faults(const std::vector<Finding>& findings) {
    return std::ranges::count(findings, Grade::fault, &Finding::grade);
}

// A script needs no version, since the log keeps its text.
void check_library(const Library& library, ChildReport& report) {
    if (library.source()) {
        return;
    }
    report.add({Grade::ok, msg("library"), verbatim("ABI"),
                msg("version {}, with its entry and no symbol missing",
                    std::to_string(library.table().abi_version))});
    if (library.version().empty()) {
        report.add(
            {Grade::warning, msg("library"), msg("version"), msg("it has none for the log to record")});
    }
}

Message kind_of_plugin(const std::filesystem::path& file) {
    return same_word(file.extension().string(), ".lua") ? msg("script") : msg("library");
}

/// The child's work, which alone runs the plugin's code.
void examine(const std::string& file, const Context& context, ChildReport& report) {
    report.begin_step(report.language()(msg("loading")));
    Roster roster =
        Roster::with_loaders_in(context.settings.plugin_folders(context.arguments), context.voice.listener());
    try {
        roster.load(file);
    } catch (const PluginError& error) {
        report.add({Grade::fault, kind_of_plugin(file), msg("loading"), cause_and_line(error)});
        return;
    }
    if (const auto race = context.arguments.value("--counters-of")) {
        return check_counters(*roster.find_race(*race), report);
    }
    const auto races = roster.races();
    const auto games = roster.games();
    const auto listeners = roster.listeners();
    check_library(!races.empty()   ? races.front()->library()
                  : !games.empty() ? games.front()->library()
                                   : listeners.front()->library(),
                  report);
    for (const Race* race : races) {
        check_race(*race, context, report);
    }
    for (const Game* game : games) {
        check_game(*game, context, report);
    }
    for (const ListenerPlugin* listener : listeners) {
        check_listener(*listener, report);
    }
    report.begin_step(report.language()(msg("unloading")));
}

std::vector<Finding> examine_in_child(const std::string& file, const Context& context,
                                      std::chrono::seconds timeout) {
    ChildResult child = check_in_child(context, "--as-child", timeout);
    if (child.failure) {
        child.findings.push_back(
            {Grade::fault, kind_of_plugin(file), msg_as("check", "running"), *child.failure});
    }
    return std::move(child.findings);
}

std::vector<Finding> findings_about(const std::string& file, const Context& context) {
    const std::chrono::seconds timeout(context.arguments.integer("--timeout", 1, 86'400).value_or(10));
    if (std::error_code error; !std::filesystem::is_regular_file(file, error)) {
        throw InputError(verbatim(
            "{}: {}", printable(file),
            error ? system_message(error.value())
                  : msg("it is not a file; name the plugin's .lua or {}", platform::library_extension())));
    }
    std::vector<Finding> findings = examine_in_child(file, context, timeout);
    if (count_faults(findings) > 0) {
        return findings;
    }
    // Chance that is drawn once, on loading, shows only between processes.
    std::vector<Finding> again = examine_in_child(file, context, timeout);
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

Message grade_words(Grade grade) {
    if (grade == Grade::ok) {
        return msg_as("finding", "ok");
    }
    return grade == Grade::warning ? msg_as("finding", "warning") : msg_as("finding", "fault");
}

void print_findings(Sink& out, const std::string& file, const std::vector<Finding>& findings) {
    TextTable table{.columns = {msg("Result"), msg("Part"), msg_as("finding", "Check"), msg("Detail")}};
    for (const Finding& finding : findings) {
        table.rows.push_back({grade_words(finding.grade), finding.subject, finding.check, finding.detail});
    }
    print_table(out, table);
    out.line();
    if (const std::int64_t faults = count_faults(findings); faults > 0) {
        out.line(plural("{1} has {0} fault.", "{1} has {0} faults.", faults, file), Style::bad);
    } else {
        out.line(msg("{} passes.", file), Style::good);
    }
}

Json findings_json(const std::string& file, const std::vector<Finding>& findings) {
    Json checks = Json::array();
    for (const Finding& finding : findings) {
        checks.push_back({{"result", grade_words(finding.grade).english()},
                          {"part", finding.subject.english()},
                          {"check", finding.check.english()},
                          {"detail", finding.detail.english()}});
    }
    return {{"path", file}, {"ok", count_faults(findings) == 0}, {"checks", checks}};
}

Exit check_plugin(Context& context) {
    const std::string file = *context.arguments.value("FILE");
    if (context.arguments.has("--as-child") || context.arguments.has("--counters-of")) {
        platform::prepare_to_crash();
        ChildReport report(context.out());
        examine(file, context, report);
        report.finish();
        return Exit::answered;
    }
    const std::vector<Finding> findings = findings_about(file, context);
    context.json() ? context.out().write_line(dump(findings_json(file, findings)))
                   : print_findings(context.out(), file, findings);
    return count_faults(findings) == 0 ? Exit::answered : Exit::fault;
}

}  // namespace

Command plugins_check_command() {
    return {.name = "check",
            .summary = translatable("Test a plugin against the contract, in a child process"),
            .example = "warcast plugins check Elves.lua",
            .options = {{.name = "FILE",
                         .help = translatable("A script or a library. Its code is run"),
                         .required = true},
                        {.name = "--timeout",
                         .value = "N",
                         .help = translatable("Call it a hang after N seconds (10)")}},
            .run = check_plugin,
            .hidden_options = {{.name = "--as-child"}, {.name = "--counters-of", .value = "RACE"}}};
}

}  // namespace warcast::app
