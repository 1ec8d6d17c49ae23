#include <algorithm>
#include <limits>
#include <queue>
#include <unordered_set>

#include <fmt/format.h>

#include <warcast/base/error.hpp>
#include <warcast/base/text.hpp>
#include <warcast/campaign/route.hpp>
#include <warcast/graph/dijkstra.hpp>

namespace warcast {
namespace {

/// The map as a graph::Graph, in which an arc is a road together with the village that it enters.
class Itineraries {
public:
    struct Weight {
        std::int64_t cost = 0;
        std::int64_t stops = 0;

        friend Weight operator+(Weight a, Weight b) { return {a.cost + b.cost, a.stops + b.stops}; }
        friend auto operator<=>(const Weight&, const Weight&) = default;
    };

    Itineraries(const Map& map, const Rules& rules) : map_(map), rules_(rules) {}

    [[nodiscard]] std::size_t size() const { return map_.size(); }

    template <class Visit>
    void arcs_from(VillageIndex from, Visit&& visit) const {
        roads_from(map_, rules_, from,
                   [&](VillageIndex to, std::int64_t cost) { visit(to, weigh(cost, to)); });
    }

    template <class Visit>
    void arcs_into(VillageIndex to, Visit&& visit) const {
        roads_into(map_, rules_, to,
                   [&](VillageIndex from, std::int64_t cost) { visit(from, weigh(cost, to)); });
    }

private:
    [[nodiscard]] Weight weigh(std::int64_t cost, VillageIndex entered) const {
        const std::int64_t stops = map_.village(entered).is_stop() ? 1 : 0;
        return {cost + (rules_.fastest && rules_.takes_a_day(map_.village(entered)) ? rules_.stop_cost() : 0),
                stops};
    }

    const Map& map_;
    const Rules& rules_;
};

/// As a textbook's Dijkstra has it: villages are settled by cost and then by id, and only a cheaper way
/// replaces one already found.
Route first_found_route(const Map& map, const Rules& rules) {
    using Entry = std::pair<std::int64_t, VillageIndex>;
    const auto later = [&map](const Entry& a, const Entry& b) {
        return a.first != b.first ? a.first > b.first : map.names().precedes(b.second, a.second);
    };
    std::priority_queue<Entry, std::vector<Entry>, decltype(later)> queue(later);
    std::vector<Entry> best(map.size(),
                            {std::numeric_limits<std::int64_t>::max(), 0});  // a cost, and where from
    best[map.start()].first = 0;
    for (queue.emplace(0, map.start()); !queue.empty() && queue.top().second != map.destination();) {
        const Entry here = queue.top();
        queue.pop();
        if (here.first > best[here.second].first) {
            continue;
        }
        Itineraries(map, rules).arcs_from(here.second, [&](VillageIndex to, Itineraries::Weight weight) {
            if (const std::int64_t cost = here.first + weight.cost; cost < best[to].first) {
                best[to] = {cost, here.second};
                queue.emplace(cost, to);
            }
        });
    }
    Route route(queue.empty() ? 0 : 1, map.destination());
    while (!route.empty() && route.back() != map.start()) {
        route.push_back(best[route.back()].second);
    }
    std::ranges::reverse(route);
    return route;
}

}  // namespace

std::optional<std::int64_t> road_cost(const Map& map, const Rules& rules, VillageIndex from,
                                      VillageIndex to) {
    std::optional<std::int64_t> cheapest;
    roads_from(map, rules, from, [&](VillageIndex village, std::int64_t cost) {
        if (village == to) {
            cheapest = std::min(cheapest.value_or(cost), cost);
        }
    });
    return cheapest;
}

Route choose_route(const Map& map, const Rules& rules) {
    if (rules.ties == Ties::first_found) {
        return first_found_route(map, rules);
    }
    auto path =
        graph::shortest_path(Itineraries(map, rules), map.start(), map.destination(),
                             [&map](VillageIndex a, VillageIndex b) { return map.names().precedes(a, b); });
    return path ? std::move(path->nodes) : Route();
}

Route route_via(const Map& map, const Rules& rules, const std::vector<std::string>& ids) {
    Route route;
    std::unordered_set<VillageIndex> entered;
    for (const std::string& id : ids) {
        const auto village = map.names().find(id);
        if (!village) {
            throw InputError(msg("the route names {}, which is no village of the map", quote(id)));
        }
        if (!entered.insert(*village).second) {
            throw InputError(msg("the route enters village {} twice", quote(id)));
        }
        if (!route.empty() && !road_cost(map, rules, route.back(), *village)) {
            const bool backwards = road_cost(map, rules, *village, route.back()).has_value();
            const std::string from = quote(map.name(route.back()));
            throw InputError(backwards ? msg("no road leads from {} to {}: the one between them is one-way",
                                             from, quote(id))
                                       : msg("no road leads from {} to {}", from, quote(id)));
        }
        route.push_back(*village);
    }
    if (route.empty() || route.front() != map.start() || route.back() != map.destination()) {
        throw InputError(msg("the route {} must run from the start, {}, to the destination, {}",
                             quote(fmt::format("{}", fmt::join(ids, ","))), quote(map.name(map.start())),
                             quote(map.name(map.destination()))));
    }
    return route;
}

std::vector<std::string> ids_of(const Map& map, const Route& route) {
    std::vector<std::string> ids;
    ids.reserve(route.size());
    for (const VillageIndex village : route) {
        ids.emplace_back(map.name(village));
    }
    return ids;
}

std::vector<std::int64_t> days_by_village(const Map& map, const Rules& rules, const Route& route) {
    std::vector<std::int64_t> days{0};
    std::int64_t travelled = 0;
    std::int64_t stops = 0;
    for (std::size_t leg = 1; leg < route.size(); ++leg) {
        travelled += rules.counted_cost(road_cost(map, rules, route[leg - 1], route[leg]).value());
        stops += rules.takes_a_day(map.village(route[leg])) ? 1 : 0;
        days.push_back(rules.days(travelled, stops));
    }
    return days;
}

std::int64_t days_along(const Map& map, const Rules& rules, const Route& route) {
    return days_by_village(map, rules, route).back();
}

}  // namespace warcast
