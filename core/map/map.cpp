#include <algorithm>
#include <utility>

#include <warcast/map/map.hpp>

namespace warcast {

Map::Map(Parts parts) : parts_(std::move(parts)), has_mixed_village_(any_mixes_its_village(parts_.squads)) {}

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

bool Map::is_mixed(VillageIndex index) const { return any_mixes_its_village(listed_squads(index)); }

bool Map::any_mixes_its_village(std::span<const VillageSquad> squads) const {
    return std::ranges::any_of(squads, [this](const VillageSquad& squad) {
        return squad.count > 0 && squad.race != village(squad.village).race;
    });
}

std::span<const VillageSquad> Map::listed_squads(VillageIndex index) const {
    const auto first = std::ranges::lower_bound(parts_.squads, index, {}, &VillageSquad::village);
    return {first, std::ranges::upper_bound(first, parts_.squads.end(), index, {}, &VillageSquad::village)};
}

}  // namespace warcast
