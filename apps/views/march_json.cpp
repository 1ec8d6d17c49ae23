#include "views/march_json.hpp"

namespace warcast::cli {
namespace {

Json stop_json(const Map& map, const Stop& stop) {
    const Village& village = map.village(stop.village);
    Json json{{"village", map.name(stop.village)},
              {"kind", "pass"},
              {"day", stop.day},
              {"survivors", stop.survivors}};
    if (village.gives_rest()) {
        json.update({{"kind", "rest"}, {"recruits", stop.recruits}});
    } else if (village.gives_battle()) {
        json.update({{"kind", "battle"},
                     {"outcome", name_of(stop.outcome)},
                     {"losses", stop.arrived - stop.survivors},
                     {"enemy_race", map.race(stop.village)},
                     {"enemies", village.inhabitants},
                     {"enemy_survivors", stop.enemy_survivors},
                     {"turns", stop.turns}});
    }
    return json;
}

}  // namespace

Json march_json(const Map& map, const MarchResult& march) {
    Json stops = Json::array();
    for (const Stop& stop : march.stops) {
        stops.push_back(stop_json(map, stop));
    }
    return {{"outcome", name_of(march.outcome)},
            {"survivors", march.survivors},
            {"days", march.days},
            {"route", ids_of(map, march.route)},
            {"stops", std::move(stops)}};
}

Json faults_json(const std::vector<Fault>& faults) {
    Json list = Json::array();
    for (const Fault& fault : faults) {
        list.push_back({{"line", fault.line == 0 ? Json() : Json(fault.line)},
                        {"cause", fault.cause},
                        {"mend", fault.mend},
                        {"text", fault.text}});
    }
    return list;
}

}  // namespace warcast::cli
