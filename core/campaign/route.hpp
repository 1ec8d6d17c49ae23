#pragma once

#include <string>
#include <vector>

#include <warcast/campaign/rules.hpp>
#include <warcast/map/map.hpp>

namespace warcast {

/// From the start to the destination, both included. Empty if there is no way.
using Route = std::vector<VillageIndex>;

/// Calls `visit(village, cost)` for each road by which an army may leave `from`.
template <class Visit>
void roads_from(const Map& map, const Rules& rules, VillageIndex from, Visit&& visit) {
    map.roads().arcs_from(from, visit);
    if (!rules.one_way) {
        map.roads().arcs_into(from, visit);
    }
}

/// Calls `visit(village, cost)` for each road by which an army may enter `to`.
template <class Visit>
void roads_into(const Map& map, const Rules& rules, VillageIndex to, Visit&& visit) {
    map.roads().arcs_into(to, visit);
    if (!rules.one_way) {
        map.roads().arcs_from(to, visit);
    }
}

/// The cheapest road that an army may take from one village to the other.
std::optional<std::int64_t> road_cost(const Map& map, const Rules& rules, VillageIndex from, VillageIndex to);

/// The route that the rules choose. By default, ties go to fewer stops, then fewer roads, then the smaller
/// ids.
Route choose_route(const Map& map, const Rules& rules);

/// The route through these villages. Throws InputError unless it runs from the start to the destination along
/// roads, and enters no village twice.
Route route_via(const Map& map, const Rules& rules, const std::vector<std::string>& ids);

std::vector<std::string> ids_of(const Map& map, const Route& route);

/// The days that a route takes if no battle ends the march.
std::int64_t days_along(const Map& map, const Rules& rules, const Route& route);

/// Internal: the days gone by when the army leaves each village of the route.
std::vector<std::int64_t> days_by_village(const Map& map, const Rules& rules, const Route& route);

}  // namespace warcast
