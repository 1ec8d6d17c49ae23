#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <fmt/format.h>

#include <warcast/map/map.hpp>

namespace warcast::testing {

/// All that a map says, as the lines of a clean file, in an order that does not depend on its own file's.
inline std::vector<std::string> content_of(const Map& map) {
    const auto quoted = [](std::string_view name) {
        std::string field = "\"";
        for (const char c : name) {
            field.append(c == '"' ? 2 : 1, c);
        }
        return field + '"';
    };
    const auto id = [&](VillageIndex index) { return quoted(map.name(index)); };
    std::vector<std::string> lines{id(map.start()) + " -> " + id(map.destination())};
    for (VillageIndex index = 0; index < map.size(); ++index) {
        const Village& village = map.village(index);
        const char* side = village.side == Allegiance::own ? "own" : village.gives_rest() ? "ally" : "enemy";
        std::string squads;
        for (const auto& [race, count] : map.squads(index)) {
            squads += fmt::format("{}{} {}", squads.empty() ? "" : " + ", count, quoted(race));
        }
        lines.push_back(fmt::format("{} {} {}", id(index), squads, side));
        map.roads().arcs_from(index, [&](VillageIndex to, std::int64_t cost) {
            lines.push_back(fmt::format("{} {} {}", id(index), id(to), cost));
        });
    }
    std::ranges::sort(lines);
    return lines;
}

}  // namespace warcast::testing
