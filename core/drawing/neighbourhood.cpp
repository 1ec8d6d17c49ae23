#include <algorithm>
#include <deque>

#include <warcast/drawing/neighbourhood.hpp>

namespace warcast::drawing {
namespace {

constexpr std::size_t most_villages = 100;
constexpr std::size_t fewest_of_a_large_map = 40;
constexpr std::ptrdiff_t longest_whole_route = 50;
constexpr std::ptrdiff_t route_reach = 8;  // roads drawn from a longer route's ends and its last stop

}  // namespace

Neighbourhood::Neighbourhood(const Map& map, const std::vector<Route>& routes, VillageIndex march_end) {
    add(map.start());
    if (map.size() <= most_villages) {
        for (VillageIndex village = 0; village < map.size(); ++village) {
            add(village);
        }
        return;
    }
    for (const Route& route : routes) {
        add_route(route, march_end);
    }
    add(map.destination());
    spread(map, routes);
}

std::optional<std::size_t> Neighbourhood::place_of(VillageIndex village) const {
    const auto found = places_.find(village);
    return found == places_.end() ? std::nullopt : std::optional(found->second);
}

void Neighbourhood::add(VillageIndex village) {
    if (places_.emplace(village, villages_.size()).second) {
        villages_.push_back(village);
    }
}

void Neighbourhood::add_route(const Route& route, VillageIndex march_end) {
    const std::ptrdiff_t length = std::ssize(route);
    const std::ptrdiff_t ended = std::ranges::find(route, march_end) - route.begin();
    for (std::ptrdiff_t step = 0; step < length; ++step) {
        if (length <= longest_whole_route ||
            std::min({step, length - 1 - step, std::abs(step - ended)}) <= route_reach) {
            add(route[static_cast<std::size_t>(step)]);
        }
    }
}

/// Adds villages breadth first. Those at one distance take turns to add a neighbour, so that one crossroads
/// cannot fill the map.
void Neighbourhood::spread(const Map& map, const std::vector<Route>& routes) {
    const std::size_t most = std::clamp(3 * villages_.size(), fewest_of_a_large_map, most_villages);
    std::vector<bool> on_a_route(map.size());
    for (const Route& route : routes) {
        for (const VillageIndex village : route) {
            on_a_route[village] = true;
        }
    }
    for (std::size_t next = 0; next < villages_.size() && villages_.size() < most;) {
        std::deque<std::vector<VillageIndex>> turns;
        for (; next < villages_.size(); ++next) {
            std::vector<VillageIndex>& strangers = turns.emplace_back();
            roads_from(map, Rules(), villages_[next], [&](VillageIndex neighbour, std::int64_t /*cost*/) {
                if (strangers.size() < most && !on_a_route[neighbour] && !places_.contains(neighbour)) {
                    strangers.push_back(neighbour);
                }
            });
        }
        for (; !turns.empty() && villages_.size() < most; turns.pop_front()) {
            if (std::vector<VillageIndex>& strangers = turns.front(); !strangers.empty()) {
                add(strangers.back());
                strangers.pop_back();
                turns.push_back(std::move(strangers));
            }
        }
    }
}

}  // namespace warcast::drawing
