#pragma once

#include <warcast/map/reader.hpp>

#include "engine/context.hpp"

namespace warcast::service {

struct MapCheck {
    std::string path;
    std::string name;  ///< of the file, in messages
    std::vector<Fault> faults;
    std::vector<Fault> warnings;
    std::size_t villages = 0;
    std::size_t roads = 0;

    [[nodiscard]] bool ok() const { return faults.empty(); }
};

/// Reads a map file without marching. It tells the faults. A file that cannot be read has that as its fault.
MapCheck check(const std::string& path, app::Context& context);

}  // namespace warcast::service
