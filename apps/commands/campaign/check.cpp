#include <algorithm>

#include "commands/campaign/map_answers.hpp"
#include "commands/commands.hpp"
#include "commands/common/idle_flags.hpp"

namespace warcast::app {
namespace {

struct MapCheck {
    std::string path;
    std::vector<Fault> faults;
    std::vector<Fault> warnings;
    std::size_t villages = 0;
    std::size_t roads = 0;

    [[nodiscard]] bool ok() const { return faults.empty(); }
};

/// Tells the map's faults and warnings. A file that cannot be read has that as its fault.
MapCheck check_map(Context& context, const std::string& path) {
    const Roster& roster = context.roster();
    try {
        const MapFile file = context.read(path);
        auto [map, warnings] = read_map(file, roster, context.progress());
        if (choose_route(map, {}).empty()) {
            warnings.push_back(fault_of(msg("no route leads from the start to the destination")));
        }
        for (const Fault& warning : warnings) {
            context.voice.warn(file.name, warning);
        }
        return {.path = path,
                .warnings = std::move(warnings),
                .villages = map.size(),
                .roads = map.roads().arc_count()};
    } catch (const MapError& error) {
        context.voice.error(error);
        return {.path = path, .faults = error.faults()};
    } catch (const InputError& error) {
        context.voice.refuse(error.message());
        return {.path = path, .faults = {fault_of(error.message())}};
    }
}

Json check_json(const MapCheck& check) {
    Json json{{"map", check.path},
              {"ok", check.ok()},
              {"faults", faults_json(check.faults)},
              {"warnings", faults_json(check.warnings)}};
    if (check.ok()) {
        json.update({{"villages", check.villages}, {"roads", check.roads}});
    }
    return json;
}

void print_check(Sink& out, const MapCheck& check) {
    out.write(out.words(check.path) + ": ");
    if (!check.ok()) {
        return out.line(plural("{} fault", "{} faults", check.faults.size()), Style::bad);
    }
    const Message size = and_list(
        {plural("{} village", "{} villages", check.villages), plural("{} road", "{} roads", check.roads)});
    out.write(out.words(msg_as("map", "sound"), Style::good) + ", ");
    out.line(check.warnings.empty()
                 ? size
                 : plural("{1}, with {0} warning", "{1}, with {0} warnings", check.warnings.size(), size));
}

Exit check(Context& context) {
    notice_idle_flag(context, "--set");
    std::vector<MapCheck> checks;
    for (const std::string& path : context.arguments.values("MAP")) {
        checks.push_back(check_map(context, path));
        if (!context.json()) {
            print_check(context.out(), checks.back());
        }
    }
    if (context.json()) {
        context.out().write_line(
            dump(checks.size() == 1 ? check_json(checks[0]) : json_array(checks, check_json)));
    }
    return std::ranges::all_of(checks, &MapCheck::ok) ? Exit::answered : Exit::bad_input;
}

}  // namespace

Command check_command() {
    return {.name = "check",
            .summary = translatable("List the faults in map files, without marching"),
            .example = "warcast check homework/*.txt",
            .options = {maps_argument()},
            .run = check};
}

}  // namespace warcast::app
