#include <algorithm>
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
        return {cost + (rules_.fastest ? stops * rules_.stop_cost() : 0), stops};
    }

    const Map& map_;
    const Rules& rules_;
};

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

}  // namespace warcast
