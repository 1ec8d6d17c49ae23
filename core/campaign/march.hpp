#pragma once

#include <vector>

#include <warcast/battle/battle.hpp>
#include <warcast/campaign/route.hpp>
#include <warcast/plugin/roster.hpp>

namespace warcast {

/// What entering one village did.
struct Stop {
    VillageIndex village = 0;
    std::int64_t day = 0;  ///< days gone when the army is done there
    std::int64_t arrived = 0;
    std::int64_t survivors = 0;
    std::int64_t recruits = 0;
    std::int64_t enemy_survivors = 0;
    std::int64_t turns = 0;
    Outcome outcome = Outcome::victory;  ///< victory, if the army may go on
};

struct MarchResult {
    Outcome outcome = Outcome::unreachable;
    std::int64_t survivors = 0;
    std::optional<std::int64_t> days;  ///< none if unreachable
    Route route;                       ///< as intended
    std::vector<Stop> stops;           ///< one for each village entered, passes included
    Lineup squads = {};                ///< the survivors, with neighbours of one race merged
};

/// The event that ends the march.
event::Verdict verdict_of(const Map& map, const MarchResult& result);

/// A map under one set of rules. The map and the roster must outlive it, and the armies that it raises.
class Campaign {
public:
    /// Throws InputError if the roster lacks one of the map's races.
    Campaign(const Map& map, const Roster& roster, const Rules& rules);

    /// The same campaign, with dice for races that use chance. They must outlive it.
    [[nodiscard]] Campaign with_dice(Dice& dice) const;

    [[nodiscard]] const Map& map() const { return map_; }
    [[nodiscard]] const Rules& rules() const { return rules_; }

    /// A village's inhabitants, fresh. Those of the start are the army that marches.
    [[nodiscard]] Army inhabitants(VillageIndex village) const;

    /// The army that sets out. `order` rearranges the squads that the map lists, and throws as in_order does.
    [[nodiscard]] Army army(const SquadOrder& order = {}) const;

    /// The race of a village's front squad.
    [[nodiscard]] const Race& race(VillageIndex village) const { return *races_[map_.village(village).race]; }

    /// The army rests, fights or passes. `battle` is the number that a battle there is given.
    Stop enter(Army& army, VillageIndex village, EventBus& bus, Meter& meter, std::int64_t battle = 1) const;

    /// Marches until the route ends or a battle is not won. `route_origin` is as for describe(Rules).
    MarchResult march(Army army, Route route, EventBus& bus, Meter& meter,
                      std::string_view route_origin = {}) const;

    /// Internal: the parts of a battle at a village, which the planner and the odds fight on their own.
    [[nodiscard]] Battlefield battlefield(EventBus& bus, Meter& meter) const;
    void regroup(Army& victors, bool front_struck, EventBus& bus) const;

private:
    [[nodiscard]] Army recruits_from(VillageIndex village, std::int64_t first_unit) const;
    void rest(Army& army, Stop& stop, EventBus& bus) const;

    const Map& map_;
    Rules rules_;
    std::vector<const Race*> races_;
    Dice* dice_ = nullptr;
};

}  // namespace warcast
