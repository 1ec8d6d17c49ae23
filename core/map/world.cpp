#include <stdexcept>

#include <warcast/map/world.hpp>

namespace warcast {

World& World::instance() {
    static World world;
    return world;
}

const Map& World::map() const {
    if (!map_) {
        throw std::logic_error("no map is loaded");
    }
    return *map_;
}

}  // namespace warcast
