#pragma once

#include <warcast/campaign/march.hpp>
#include <warcast/campaign/rules_words.hpp>

#include "engine/context.hpp"

namespace warcast::app {

/// Reads a map, or standard input for "-", and has the host hold the map until the next one is loaded.
class LoadedMap {
public:
    /// Tells the user the map's warnings.
    LoadedMap(Context& context, const std::string& path, const Rules& rules);

    [[nodiscard]] const MapFile& file() const { return file_; }
    [[nodiscard]] const Map& map() const { return *map_; }
    [[nodiscard]] const std::vector<Fault>& warnings() const { return warnings_; }

private:
    MapFile file_;
    const Map* map_ = nullptr;
    std::vector<Fault> warnings_;
};

}  // namespace warcast::app
