#include <algorithm>

#include <warcast/map/map.hpp>

namespace warcast {

Lineup Map::squads(VillageIndex index) const {
    Lineup written;
    each_squad(index, [&](std::uint32_t race, std::int64_t count) {
        written.push_back({parts_.races[race], count});
    });
    return written;
}

Lineup Map::lineup(VillageIndex index) const {
    return village(index).inhabitants == 0 ? Lineup{{race(index), 0}} : merged(squads(index));
}

std::span<const VillageSquad> Map::listed_squads(VillageIndex index) const {
    const auto first = std::ranges::lower_bound(parts_.squads, index, {}, &VillageSquad::village);
    return {first, std::ranges::upper_bound(first, parts_.squads.end(), index, {}, &VillageSquad::village)};
}

}  // namespace warcast
