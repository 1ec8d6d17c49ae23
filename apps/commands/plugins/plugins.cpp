#include "commands/commands.hpp"
#include "commands/plugins/check.hpp"
#include "commands/plugins/plugins_view.hpp"
#include "commands/plugins/scaffold.hpp"
#include "engine/context.hpp"

namespace warcast::app {
namespace {

Exit list_plugins(Context& context) {
    const Roster& roster = context.roster();
    context.json() ? context.out().write_line(dump(plugins_json(roster)))
                   : print_plugins(context.out(), roster);
    return Exit::answered;
}

Exit check_plugin_file(Context& context) {
    const std::string file = *context.arguments.value("FILE");
    const std::chrono::seconds timeout(context.arguments.integer("--timeout", 1, 86'400).value_or(10));
    const Language english;
    const auto findings =
        plugin_tools::check_plugin({file, context.settings.plugin_folders(context.arguments), timeout},
                                   context, context.json() ? english : context.out().language());
    context.json() ? context.out().write_line(dump(findings_json(file, findings)))
                   : print_findings(context.out(), file, findings);
    return count_faults(findings) == 0 ? Exit::answered : Exit::fault;
}

Exit new_plugin(Context& context) {
    const std::string name = *context.arguments.value("NAME");
    const auto folder = context.arguments.value("DIR");
    const auto project = context.arguments.has("--lua")
                             ? plugin_tools::write_race_script(name, folder.value_or(""),
                                                               context.plain_roster(), context.settings)
                             : plugin_tools::write_race_project(name, folder.value_or(name),
                                                                context.plain_roster(), context.settings);
    context.json() ? context.out().write_line(dump(race_project_json(project)))
                   : print_race_project(context.out(), project);
    return Exit::answered;
}

}  // namespace

Command plugins_command() {
    return {
        .name = "plugins",
        .summary = translatable("List, check and write races and games"),
        .commands = {
            {.name = "list",
             .summary = translatable("List the races and games that are loaded"),
             .example = "warcast plugins list",
             .run = list_plugins},
            {.name = "check",
             .summary = translatable("Test a plugin against the contract, in a child process"),
             .example = "warcast plugins check Elves.lua",
             .options = {{.name = "FILE",
                          .help = translatable("A script or a library. Its code is run"),
                          .required = true},
                         {.name = "--timeout",
                          .value = "N",
                          .help = translatable("Call it a hang after N seconds (10)")}},
             .run = check_plugin_file},
            {.name = "new",
             .summary = translatable("Write a working race: a Lua script, or a C++ project"),
             .example = "warcast plugins new Elves --lua",
             .options = {{.name = "NAME", .help = translatable("The race's name"), .required = true},
                         {.name = "DIR",
                          .help = translatable(
                              "The folder to write to: by default NAME, or this one with --lua")},
                         {.name = "--lua", .help = translatable("Write NAME.lua, which needs no compiler")}},
             .run = new_plugin}}};
}

}  // namespace warcast::app
