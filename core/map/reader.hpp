#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <warcast/base/progress.hpp>
#include <warcast/map/fault.hpp>
#include <warcast/map/map.hpp>
#include <warcast/plugin/roster.hpp>

namespace warcast {

/// A map as it was saved.
struct MapFile {
    std::string name;  ///< for messages
    std::string bytes;
};

struct ParsedMap {
    Map map;
    std::vector<Fault> warnings;
};

/// The name that releases 1 and 2 gave it.
using Reading = ParsedMap;

/// The file at `path`, or standard input for "-". Throws InputError if it is unreadable or too large, and
/// MapError as soon as it shows that it is not text.
MapFile read_map_file(const std::filesystem::path& path);

/// Reads any form that docs/maps.md allows, or throws MapError.
ParsedMap read_map(const MapFile& file, const Roster& roster, const Progress& progress = {});

/// As above, but takes each race's name as written. It serves to draw a map when no plugin is in reach.
ParsedMap read_map(const MapFile& file);

}  // namespace warcast
