#include <fmt/format.h>

#include <warcast/base/json.hpp>

#include "cli/context.hpp"
#include "cli/terminal.hpp"
#include "commands/commands.hpp"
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

}  // namespace

Command plugins_command() {
    return {.name = "plugins",
            .summary = "Work with races and games",
            .commands = {{.name = "list",
                          .summary = "List the races and games that are loaded",
                          .example = "warcast plugins list",
                          .run = list_plugins}}};
}

}  // namespace warcast::cli
