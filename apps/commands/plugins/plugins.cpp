#include "commands/plugins/plugins.hpp"

#include <warcast/base/json.hpp>
#include <warcast/plugin/listener.hpp>

#include "commands/commands.hpp"
#include "render/table.hpp"

namespace warcast::app {
namespace {

std::vector<std::string> choice_names(const Setting& setting) {
    std::vector<std::string> names(setting.choices.size());
    std::ranges::transform(setting.choices, names.begin(), &Setting::Choice::name);
    return names;
}

Json plugin_json(const std::string& name, const char* kind, const Library& library) {
    return {
        {"name", name}, {"kind", kind}, {"version", library.version()}, {"path", library.path().string()}};
}

Json settings_json(const Race& race) {
    Json json = Json::array();
    for (const Setting& setting : race.settings()) {
        json.push_back({{"name", setting.name},
                        {"value", setting.choices.empty() ? Json(setting.value) : Json(setting.typed())},
                        {"choices", choice_names(setting)},
                        {"help", setting.help}});
    }
    return json;
}

void print_settings(Sink& out, const Roster& roster) {
    TextTable table{.columns = {msg("Setting, for --set"), msg("Value"), msg("Takes"), msg("About")}};
    for (const Race* race : roster.races()) {
        for (const Setting& setting : race->settings()) {
            table.rows.push_back(
                {Message(race->name() + "." + setting.name), Message(setting.typed()),
                 setting.choices.empty() ? msg("a whole number") : or_list(choice_names(setting)),
                 looked_up(setting.help, race->name())});
        }
    }
    if (!table.rows.empty()) {
        print_table(out, table);
        out.line();
    }
}

void print_plugins(Sink& out, const Roster& roster) {
    TextTable table{.columns = {msg("Name"), msg("Kind"), msg("Version"), msg("About"), msg("File")}};
    const auto add = [&](const Message& name, const Message& kind, const Library& library,
                         const Message& about) {
        table.rows.push_back(
            {name, kind, Message(library.version()), about, Message(library.path().string())});
    };
    for (const Race* race : roster.races()) {
        add(race->name(), msg("race"), race->library(), facts_words(race->facts()));
    }
    for (const Game* game : roster.games()) {
        add(game->name(), msg("game"), game->library(), looked_up(game->summary(), game->name()));
    }
    for (const ListenerPlugin* listener : roster.listeners()) {
        add(listener->name(), msg("listener"), listener->library(),
            looked_up(listener->summary(), listener->catalogue()));
    }
    table.rows.empty() ? out.line(msg("No plugin is loaded.")) : print_table(out, table);
    out.line();
    print_settings(out, roster);
    out.line(msg("Searched, in this order:"), Style::faint);
    for (const std::filesystem::path& folder : roster.folders()) {
        out.line("  " + folder.string(), Style::faint);
    }
}

Json plugins_json(const Roster& roster) {
    Json json = Json::array();
    for (const Race* race : roster.races()) {
        const warcast_facts& facts = race->facts();
        json.push_back(plugin_json(race->name(), "race", race->library()));
        json.back().update({{"aliases", race->aliases()},
                            {"weapon", facts.weapon},
                            {"health", facts.health},
                            {"damage", facts.damage},
                            {"min_range", facts.min_range},
                            {"max_range", facts.max_range},
                            {"settings", settings_json(*race)}});
    }
    for (const Game* game : roster.games()) {
        json.push_back(plugin_json(game->name(), "game", game->library()));
    }
    for (const ListenerPlugin* listener : roster.listeners()) {
        json.push_back(plugin_json(listener->name(), "listener", listener->library()));
        json.back()["kinds"] = listener->kinds();
    }
    return json;
}

Exit list_plugins(Context& context) {
    const Roster& roster = context.roster();
    context.json() ? context.out().write_line(dump(plugins_json(roster)))
                   : print_plugins(context.out(), roster);
    return Exit::answered;
}

}  // namespace

Message facts_words(const warcast_facts& facts) {
    return msg("{} health, {} damage, {}-{} m", std::to_string(facts.health), std::to_string(facts.damage),
               std::to_string(facts.min_range), std::to_string(facts.max_range));
}

Command plugins_command() {
    return {.name = "plugins",
            .summary = translatable("List, check and write races, games and listeners"),
            .commands = {{.name = "list",
                          .summary = translatable("List the races, games and listeners that are loaded"),
                          .example = "warcast plugins list",
                          .run = list_plugins},
                         plugins_check_command(),
                         plugins_new_command()}};
}

}  // namespace warcast::app
