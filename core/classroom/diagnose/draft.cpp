#include <algorithm>
#include <array>

#include <fmt/format.h>

#include <warcast/classroom/diagnose/draft.hpp>

namespace warcast::classroom {

Draft Draft::of(const Map& map) {
    Draft draft{.start = map.start(), .destination = map.destination()};
    for (VillageIndex from = 0; from < map.size(); ++from) {
        draft.villages.push_back({map.village(from).inhabitants, map.race(from), map.village(from).side});
        map.roads().arcs_from(
            from, [&](VillageIndex to, std::int64_t cost) { draft.roads.push_back({from, to, cost}); });
    }
    return draft;
}

Draft& Draft::then(Place place, std::int64_t cost) {
    roads.push_back({destination, villages.size(), cost});
    destination = villages.size();
    villages.push_back(std::move(place));
    return *this;
}

std::string Draft::text() const {
    constexpr std::array sides{"propio", "aliado", "enemigo"};
    std::string lines = fmt::format("{}\n", villages.size());
    for (std::size_t id = 0; const auto& [inhabitants, race, side] : villages) {
        lines +=
            fmt::format("{} {} {} {}\n", ++id, inhabitants, race, sides.at(static_cast<std::size_t>(side)));
    }
    lines += fmt::format("{} -> {}\n", start + 1, destination + 1);
    for (const auto& [from, to, cost] : roads) {
        lines += fmt::format("{} {} {}\n", from + 1, to + 1, cost);
    }
    return lines;
}

/// Reading the text would give the same map, but thousands are made for each that is run.
Map Draft::map() const {
    const auto index = [](auto place) { return static_cast<VillageIndex>(place); };
    Map::Parts parts{Names(villages.size() + 1), {}, {}, {}, index(start), index(destination)};
    for (const auto& [inhabitants, race, side] : villages) {
        if (std::ranges::count(parts.races, race) == 0) {
            parts.races.push_back(race);
        }
        parts.villages.push_back(
            {inhabitants, index(std::ranges::find(parts.races, race) - parts.races.begin()), side});
        parts.names.intern(std::to_string(parts.villages.size()));
    }
    std::vector<Roads::Arc> arcs;
    arcs.reserve(roads.size());
    for (const auto& [from, to, cost] : roads) {
        arcs.emplace_back(index(from), index(to), static_cast<std::uint32_t>(cost));
    }
    parts.roads = Roads(villages.size(), std::move(arcs));
    return Map(std::move(parts));
}

bool Draft::suits(const Dialect& dialect) const {
    return (!dialect.one_own_village || std::ranges::count(villages, Allegiance::own, &Place::side) == 1) &&
           (!dialect.no_empty_village || std::ranges::count(villages, 0, &Place::inhabitants) == 0);
}

Draft Draft::without(std::size_t village) const {
    const auto renumbered = [village](std::size_t other) { return other > village ? other - 1 : other; };
    Draft rest{villages, {}, renumbered(start), renumbered(destination)};
    rest.villages.erase(rest.villages.begin() + static_cast<std::ptrdiff_t>(village));
    for (const auto& [from, to, cost] : roads) {
        if (from != village && to != village) {
            rest.roads.push_back({renumbered(from), renumbered(to), cost});
        }
    }
    return rest;
}

}  // namespace warcast::classroom
