#pragma once

#include <optional>

#include <warcast/map/map.hpp>

namespace warcast {

/// The Singleton that holds the current map. Commands load and reach it here; algorithms take a `const Map&`,
/// so a program may hold others beside it. Use it from one thread.
class World {
public:
    static World& instance();

    World(const World&) = delete;
    World& operator=(const World&) = delete;

    /// Replaces the current map. References to the old one end here.
    void load(Map map) { map_.emplace(std::move(map)); }
    void unload() { map_.reset(); }

    /// Throws std::logic_error if none is loaded.
    [[nodiscard]] const Map& map() const;

private:
    World() = default;
    ~World() = default;

    std::optional<Map> map_;
};

}  // namespace warcast
