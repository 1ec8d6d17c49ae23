#include "commands/plugins/plugins_view.hpp"

#include <warcast/base/text.hpp>

#include "commands/plugins/race_check.hpp"
#include "render/table.hpp"

namespace warcast::app {
namespace {

Json plugin_json(const std::string& name, const char* kind, const Library& library) {
    return {
        {"name", name}, {"kind", kind}, {"version", library.version()}, {"path", library.path().string()}};
}

Json settings_json(const Race& race) {
    Json json = Json::array();
    for (const Setting& setting : race.settings()) {
        Json choices = Json::array();
        for (const Setting::Choice& choice : setting.choices) {
            choices.push_back(choice.name);
        }
        json.push_back({{"name", setting.name},
                        {"value", setting.choices.empty() ? Json(setting.value) : Json(setting.typed())},
                        {"choices", choices},
                        {"help", setting.help}});
    }
    return json;
}

Message values_words(const Setting& setting) {
    std::vector<std::string> names;
    names.reserve(setting.choices.size());
    for (const Setting::Choice& choice : setting.choices) {
        names.push_back(choice.name);
    }
    return names.empty() ? msg("a whole number") : or_list(names);
}

void print_settings(Sink& out, const Roster& roster) {
    TextTable table{.columns = {msg("Setting, for --set"), msg("Value"), msg("Takes"), msg("About")}};
    for (const Race* race : roster.races()) {
        for (const Setting& setting : race->settings()) {
            table.rows.push_back({Message(race->name() + "." + setting.name), Message(setting.typed()),
                                  values_words(setting), looked_up(setting.help, race->name())});
        }
    }
    if (!table.rows.empty()) {
        print_table(out, table);
        out.line();
    }
}

Message grade_words(plugin_tools::Grade grade) {
    if (grade == plugin_tools::Grade::ok) {
        return msg_as("finding", "ok");
    }
    return grade == plugin_tools::Grade::warning ? msg_as("finding", "warning") : msg_as("finding", "fault");
}

}  // namespace

void print_plugins(Sink& out, const Roster& roster) {
    TextTable table{.columns = {msg("Name"), msg("Kind"), msg("Version"), msg("About"), msg("File")}};
    const auto add = [&](const Message& name, const Message& kind, const Library& library,
                         const Message& about) {
        table.rows.push_back(
            {name, kind, Message(library.version()), about, Message(library.path().string())});
    };
    for (const Race* race : roster.races()) {
        add(race->name(), msg("race"), race->library(), plugin_tools::facts_words(race->facts()));
    }
    for (const Game* game : roster.games()) {
        add(game->name(), msg("game"), game->library(), looked_up(game->summary(), game->name()));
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
    return json;
}

void print_findings(Sink& out, const std::string& file, const std::vector<plugin_tools::Finding>& findings) {
    TextTable table{.columns = {msg("Result"), msg("Part"), msg_as("finding", "Check"), msg("Detail")}};
    for (const plugin_tools::Finding& finding : findings) {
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

Json findings_json(const std::string& file, const std::vector<plugin_tools::Finding>& findings) {
    Json checks = Json::array();
    for (const plugin_tools::Finding& finding : findings) {
        checks.push_back({{"result", grade_words(finding.grade).english()},
                          {"part", finding.subject.english()},
                          {"check", finding.check.english()},
                          {"detail", finding.detail.english()}});
    }
    return {{"path", file}, {"ok", count_faults(findings) == 0}, {"checks", checks}};
}

void print_race_project(Sink& out, const plugin_tools::RaceProject& project) {
    const bool is_script = project.files.size() == 1;
    out.line(
        msg("Wrote the race {}. Its rules are in {}.", project.name, project.files.at(is_script ? 0 : 1)));
    out.line(is_script ? msg("See it fight, replay the battle, get its odds, and balance it:")
                       : msg("Build it, test it, and set it against the others:"));
    out.line();
    for (const std::string& command : project.commands) {
        out.line("  " + command);
    }
}

Json race_project_json(const plugin_tools::RaceProject& project) {
    return {{"name", project.name},
            {"path", project.folder},
            {"files", project.files},
            {"commands", project.commands}};
}

}  // namespace warcast::app
