#include <algorithm>
#include <array>

#include <fmt/format.h>

#include <warcast/base/json.hpp>

#include "cli/context.hpp"
#include "cli/terminal.hpp"
#include "commands/commands.hpp"
#include "kit/check.hpp"
#include "kit/scaffold.hpp"
#include "views/table.hpp"

namespace warcast::cli {
namespace {

Exit list_plugins(Context& context) {
    Json json = Json::array();
    Table table{.columns = {"Name", "Kind", "Version", "About", "File"}};
    const auto add = [&](const std::string& name, const char* kind, const Library& library,
                         const std::string& about) {
        json.push_back({{"name", name},
                        {"kind", kind},
                        {"version", library.version()},
                        {"path", library.path().string()}});
        table.rows.push_back({name, kind, library.version(), about, library.path().string()});
    };
    for (const Race* race : context.roster().races()) {
        const warcast_facts& facts = race->facts();
        add(race->name(), "race", race->library(),
            fmt::format("{} health, {} damage, {}-{} m", facts.health, facts.damage, facts.min_range,
                        facts.max_range));
        json.back().update({{"aliases", race->aliases()},
                            {"weapon", facts.weapon},
                            {"health", facts.health},
                            {"damage", facts.damage},
                            {"min_range", facts.min_range},
                            {"max_range", facts.max_range}});
    }
    for (const Game* game : context.roster().games()) {
        add(game->name(), "game", game->library(), game->summary());
    }
    if (context.json()) {
        print_line(dump(json));
        return Exit::answered;
    }
    table.rows.empty() ? print_line("No plugin is loaded.") : print_table(table);
    print_line(styled("\nSearched, in this order:", Style::faint));
    for (const std::filesystem::path& folder : context.roster().folders()) {
        print_line(styled("  " + printable(folder.string()), Style::faint));
    }
    return Exit::answered;
}

const char* grade_name(kit::Grade grade) {
    return std::array{"ok", "warning", "fault"}.at(static_cast<std::size_t>(grade));
}

void print_findings(const std::string& file, const std::vector<kit::Finding>& findings, std::int64_t faults) {
    Table table{.columns = {"Result", "Part", "Check", "Detail"}};
    for (const kit::Finding& finding : findings) {
        table.rows.push_back({grade_name(finding.grade), finding.subject, finding.check, finding.detail});
    }
    print_table(table);
    print_line();
    print_line(faults == 0 ? styled(printable(file) + " passes.", Style::good)
                           : styled(fmt::format("{} has {}.", printable(file), counted(faults, "fault")),
                                    Style::bad));
}

Exit check_plugin_file(Context& context) {
    const std::string file = *context.arguments.value("FILE");
    const std::chrono::seconds patience(context.arguments.integer("--timeout", 1, 86'400).value_or(10));
    if (std::error_code error; !std::filesystem::is_regular_file(file, error)) {
        throw InputError(fmt::format("{}: {}", printable(file),
                                     error ? error.message() : "it is not a file; name the plugin's .so"));
    }
    const std::vector<kit::Finding> findings = kit::check_plugin(file, own_commands(), patience);
    const std::int64_t faults = std::ranges::count(findings, kit::Grade::fault, &kit::Finding::grade);
    if (context.json()) {
        Json checks = Json::array();
        for (const kit::Finding& finding : findings) {
            checks.push_back({{"result", grade_name(finding.grade)},
                              {"part", finding.subject},
                              {"check", finding.check},
                              {"detail", finding.detail}});
        }
        print_line(dump({{"path", file}, {"ok", faults == 0}, {"checks", checks}}));
    } else {
        print_findings(file, findings, faults);
    }
    return faults == 0 ? Exit::answered : Exit::fault;
}

Exit new_plugin(Context& context) {
    const std::string name = *context.arguments.value("NAME");
    const std::string folder = context.arguments.value("DIR").value_or(name);
    if (const Race* namesake = context.plain_roster().find_race(name)) {
        throw InputError(fmt::format("the name {} is taken by {}, from {}", quote(name), namesake->name(),
                                     printable(namesake->library().path().string())));
    }
    const std::vector<std::filesystem::path> written = kit::write_race_project(name, folder);
    const std::vector<std::string> files(written.begin(), written.end());
    const std::vector<std::string> commands = kit::next_commands(folder);
    if (context.json()) {
        print_line(dump({{"name", name}, {"path", folder}, {"files", files}, {"commands", commands}}));
        return Exit::answered;
    }
    print_line(fmt::format("Wrote the race {}. Its rules are in {}.", name, printable(files.at(1))));
    print_line("Build it, test it, and set it against the others:\n");
    for (const std::string& command : commands) {
        print_line("  " + printable(command));
    }
    return Exit::answered;
}

}  // namespace

Command plugins_command() {
    return {
        .name = "plugins",
        .summary = "List, check and write races and games",
        .commands = {
            {.name = "list",
             .summary = "List the races and games that are loaded",
             .example = "warcast plugins list",
             .run = list_plugins},
            {.name = "check",
             .summary = "Test a plugin against the contract, in a child process",
             .example = "warcast plugins check Elves/build/elves.so",
             .options = {{.name = "FILE", .help = "The plugin's library. Its code is run", .required = true},
                         {.name = "--timeout", .value = "N", .help = "Call it a hang after N seconds (10)"}},
             .run = check_plugin_file},
            {.name = "new",
             .summary = "Write a working race, with its CMake file and a test",
             .example = "warcast plugins new Elves",
             .options = {{.name = "NAME", .help = "The race's name", .required = true},
                         {.name = "DIR", .help = "The folder to write to; NAME by default"}},
             .run = new_plugin}}};
}

}  // namespace warcast::cli
