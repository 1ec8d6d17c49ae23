#include "cli/campaigns.hpp"

#include <warcast/base/log.hpp>
#include <warcast/events/describe.hpp>
#include <warcast/map/world.hpp>

#include "cli/recording.hpp"
#include "cli/terminal.hpp"

namespace warcast::cli {

Option distance_option() {
    return {.name = "--distance", .value = "M", .help = "Fight M metres apart: units out of range hold"};
}

Distance distance_of(const Arguments& arguments) { return arguments.integer("--distance", 0, limits::fact); }

std::vector<Option> with_rule_options(std::vector<Option> first) {
    first.insert(
        first.end(),
        {{.name = "--roads", .value = "KIND", .help = "two-way (the default) or one-way"},
         {.name = "--route",
          .value = "KIND",
          .help = "shortest (the default), or fastest, which counts stops"},
         distance_option(),
         {.name = "--recruit", .help = "Half of each ally joins, and a struck front unit falls back"},
         {.name = "--km-per-day", .value = "N", .help = "Road costs are kilometres, marched N a day"}});
    return first;
}

Rules rules_of(const Arguments& arguments) {
    return {.one_way = arguments.choice("--roads", {"two-way", "one-way"}) == "one-way",
            .fastest = arguments.choice("--route", {"shortest", "fastest"}) == "fastest",
            .recruit = arguments.has("--recruit"),
            .distance = distance_of(arguments),
            .km_per_day = arguments.integer("--km-per-day", 1, limits::road)};
}

LoadedMap load_world(Context& context, const std::string& path, const Rules& rules) {
    World::instance().unload();
    MapFile file = read_map_file(path);
    Reading reading = read_map(file, context.roster(), show_progress);
    if (const auto& kilometres = reading.map.kilometres_warning(); kilometres && !rules.km_per_day) {
        reading.warnings.push_back(*kilometres);
    }
    for (const Fault& warning : reading.warnings) {
        log::warn(warning.describe(file.name));
    }
    World::instance().load(std::move(reading.map));
    return {std::move(file), std::move(reading.warnings)};
}

RecordedMarch march_and_record(Context& context, const std::string& command, const MapFile& file,
                               db::CampaignInput input, Route route, Subscriber* audience) {
    const Map& map = World::instance().map();
    const Campaign campaign(map, context.roster(), input.rules);
    EventBus bus;
    Recording recording(context, bus);
    if (audience != nullptr) {
        bus.subscribe(*audience);
    }
    Meter meter(limits::turns, show_progress);
    const char* origin = command == "plan" ? "planned route" : route_by_hand;
    input.route = ids_of(map, route);
    MarchResult result = campaign.march(campaign.inhabitants(map.start()), std::move(route), bus, meter,
                                        input.route_given ? origin : "");

    Summary summary{file.name, std::string(name_of(result.outcome)), describe(verdict_of(map, result))};
    const auto run = recording.commit(
        {.command = command, .input = std::move(input), .summary = std::move(summary)}, map.races(), &file);
    return {std::move(result), run};
}

bool two_way_roads_would_reach(const Rules& rules) {
    return rules.one_way && !choose_route(World::instance().map(), {}).empty();
}

}  // namespace warcast::cli
