#include <array>

#include <fmt/format.h>

#include <warcast/classroom/diagnose/draft.hpp>
#include <warcast/map/reader.hpp>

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

Map Draft::map() const { return read_map({"diagnose", text()}).map; }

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
