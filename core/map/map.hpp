#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <warcast/army/lineup.hpp>
#include <warcast/graph/digraph.hpp>
#include <warcast/map/fault.hpp>
#include <warcast/map/names.hpp>

namespace warcast {

/// A village's place in its map, from 0. Map::name gives the id that the user wrote.
using VillageIndex = graph::Node;

enum class Allegiance : std::uint8_t { own, ally, enemy };

struct Village {
    std::int64_t inhabitants = 0;  ///< of all its squads
    std::uint32_t race = 0;        ///< its front squad's, as a place in Map::races()
    Allegiance side = Allegiance::own;

    [[nodiscard]] bool gives_rest() const { return side == Allegiance::ally; }
    [[nodiscard]] bool gives_battle() const { return side == Allegiance::enemy && inhabitants > 0; }
    [[nodiscard]] bool is_stop() const { return gives_rest() || gives_battle(); }
};

/// One squad of a village that has several.
struct VillageSquad {
    VillageIndex village = 0;
    std::uint32_t race = 0;
    std::int64_t count = 0;
};

/// Each road as the file gives it, from its first village to its second. No road is a loop.
using Roads = graph::Digraph<std::int64_t, std::uint32_t>;

/// Villages, roads and a mission. An immutable value, which read_map makes.
class Map {
public:
    struct Parts {
        Names names;
        std::vector<Village> villages;
        std::vector<std::string> races;
        Roads roads;
        VillageIndex start = 0;
        VillageIndex destination = 0;
        std::optional<Fault> kilometres_warning = std::nullopt;
        std::vector<VillageSquad> squads = {};  ///< in order of village, and then front first
    };

    explicit Map(Parts parts);

    [[nodiscard]] std::size_t size() const { return parts_.villages.size(); }
    [[nodiscard]] const Village& village(VillageIndex index) const { return parts_.villages[index]; }
    [[nodiscard]] std::string_view name(VillageIndex index) const { return parts_.names[index]; }
    [[nodiscard]] const std::string& race(VillageIndex index) const {
        return parts_.races[village(index).race];
    }
    [[nodiscard]] const Names& names() const { return parts_.names; }

    /// A village's squads as they were written, of which there is at least one.
    [[nodiscard]] Lineup squads(VillageIndex index) const;

    /// A village's squads as they stand: merged(squads(index)), or a squad of 0 if nobody lives there.
    [[nodiscard]] Lineup lineup(VillageIndex index) const;

    /// A village is mixed if its inhabitants are of several races.
    [[nodiscard]] bool is_mixed(VillageIndex index) const;
    [[nodiscard]] bool has_mixed_village() const { return has_mixed_village_; }

    /// Calls `visit(race, count)` for each of squads(index), with the race's place in races().
    template <class Visit>
    void each_squad(VillageIndex index, Visit visit) const {
        const std::span<const VillageSquad> listed = listed_squads(index);
        if (listed.empty()) {
            visit(village(index).race, village(index).inhabitants);
        }
        for (const VillageSquad& squad : listed) {
            visit(squad.race, squad.count);
        }
    }

    /// The name of every race that lives on the map.
    [[nodiscard]] const std::vector<std::string>& races() const { return parts_.races; }
    [[nodiscard]] const Roads& roads() const { return parts_.roads; }
    [[nodiscard]] VillageIndex start() const { return parts_.start; }
    [[nodiscard]] VillageIndex destination() const { return parts_.destination; }

    /// Set if the file gives a cost in kilometres. It is the warning to give when the rules count costs as
    /// days.
    [[nodiscard]] const std::optional<Fault>& kilometres_warning() const { return parts_.kilometres_warning; }

private:
    /// It is empty for a village that was written as one squad.
    [[nodiscard]] std::span<const VillageSquad> listed_squads(VillageIndex index) const;
    [[nodiscard]] bool any_mixes_its_village(std::span<const VillageSquad> squads) const;

    Parts parts_;
    bool has_mixed_village_;
};

}  // namespace warcast
