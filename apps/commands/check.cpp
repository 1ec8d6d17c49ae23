#include <fmt/format.h>

#include <warcast/base/json.hpp>
#include <warcast/base/log.hpp>

#include "cli/campaigns.hpp"
#include "cli/terminal.hpp"
#include "commands/commands.hpp"
#include "views/march_json.hpp"

namespace warcast::cli {
namespace {

/// Faults and warnings go to standard error, as they do from any command.
Json check_map(const Roster& roster, const std::string& path) {
    Json report{{"map", path}, {"ok", false}, {"faults", Json::array()}, {"warnings", Json::array()}};
    try {
        const MapFile file = read_map_file(path);
        auto [map, warnings] = read_map(file, roster, show_progress);
        if (choose_route(map, {}).empty()) {
            warnings.push_back({.cause = "no route leads from the start to the destination"});
        }
        for (const Fault& warning : warnings) {
            log::warn(warning.describe(file.name));
        }
        report.update({{"ok", true},
                       {"warnings", faults_json(warnings)},
                       {"villages", map.size()},
                       {"roads", map.roads().arc_count()}});
    } catch (const MapError& error) {
        complain(error.what());
        report["faults"] = faults_json(error.faults());
    } catch (const InputError& error) {
        complain(error.what());
        report["faults"] = faults_json({{.cause = error.what()}});
    }
    return report;
}

std::string check_verdict(const Json& report) {
    const auto how_many = [&report](const char* list) {
        return static_cast<std::int64_t>(report[list].size());
    };
    if (report["ok"] == false) {
        return styled(counted(how_many("faults"), "fault"), Style::bad);
    }
    return fmt::format("{}, {} and {}{}", styled("sound", Style::good),
                       counted(report["villages"], "village"), counted(report["roads"], "road"),
                       how_many("warnings") == 0 ? "" : ", with " + counted(how_many("warnings"), "warning"));
}

Exit check(Context& context) {
    Json reports = Json::array();
    Exit exit = Exit::answered;
    for (const std::string& path : context.arguments.values("MAP")) {
        const Json& report = reports.emplace_back(check_map(context.roster(), path));
        exit = report["ok"] == true ? exit : Exit::bad_input;
        if (!context.json()) {
            print_line(fmt::format("{}: {}", printable(path), check_verdict(report)));
        }
    }
    if (context.json()) {
        print_line(dump(reports.size() == 1 ? reports[0] : reports));
    }
    return exit;
}

}  // namespace

Command check_command() {
    return {.name = "check",
            .summary = "List the faults in map files, without marching",
            .example = "warcast check homework/*.txt",
            .options = {{.name = "MAP",
                         .help = "A map file, or - for standard input",
                         .required = true,
                         .list = true}},
            .run = check};
}

}  // namespace warcast::cli
