// Random maps that a teacher might have typed.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <warcast/campaign/rules.hpp>

namespace warcast::classroom {

enum class MapKind : std::uint8_t { victory, unreachable, detour, impossible, telling };

/// The kinds' names, in the order of MapKind.
const std::vector<std::string>& map_kind_names();

/// The maps that are wanted.
struct MapBrief {
    MapKind kind = MapKind::victory;
    std::optional<std::int64_t> villages;
    std::vector<std::string> races;
    Rules rules;

    /// A race to put at the start, or else in many villages, of a map of skirmishes. A small change to a race
    /// shows best in the wounds that a unit carries from one short battle to the next.
    std::string featured = {};
};

/// The text of a map file that is likely to be of the kind. Every village has a road.
/// The brief must have a race, and villages enough for the kind.
std::string sketch_map(const MapBrief& brief, std::uint64_t seed);

}  // namespace warcast::classroom
