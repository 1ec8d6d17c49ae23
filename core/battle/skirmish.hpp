#pragma once

#include <string>

#include <warcast/battle/battle.hpp>
#include <warcast/plugin/roster.hpp>

namespace warcast {

/// One battle between two fresh armies, with no map.
struct Skirmish {
    std::int64_t count = 0;
    std::string race;
    std::int64_t enemy_count = 0;
    std::string enemy_race;
    std::int64_t rests = 0;  ///< that our army takes first
    Distance distance;
    BattleRules rules = {};

    /// Each is empty unless its side is mixed. The side's count above is then the sum of the squads, and its
    /// race is the front squad's. between() keeps them in step.
    Lineup squads = {};
    Lineup enemy_squads = {};

    /// The same battle between these lines. Throws InputError if one is empty.
    [[nodiscard]] Skirmish between(const Lineup& our_line, const Lineup& their_line) const;

    [[nodiscard]] Lineup ours() const { return squads.empty() ? Lineup{{race, count}} : squads; }
    [[nodiscard]] Lineup theirs() const {
        return enemy_squads.empty() ? Lineup{{enemy_race, enemy_count}} : enemy_squads;
    }
};

struct SkirmishResult {
    Outcome outcome = Outcome::victory;
    std::int64_t survivors = 0;
    std::int64_t enemy_survivors = 0;
    std::int64_t turns = 0;
    // The survivors, with neighbours of one race merged.
    Lineup squads = {};
    Lineup enemy_squads = {};
};

/// Throws InputError for an unknown race or an empty army, and whatever fight throws.
SkirmishResult fight(const Skirmish& skirmish, const Roster& roster, EventBus& bus, Meter& meter);

/// The same, with dice for races that use chance.
SkirmishResult fight(const Skirmish& skirmish, const Roster& roster, EventBus& bus, Meter& meter, Dice* dice);

/// Internal.
Battlefield battlefield_of(const Skirmish& skirmish, EventBus& bus, Meter& meter, Dice* dice);

/// "range ignored", or "lines 30 m apart".
std::string describe(Distance distance);

}  // namespace warcast
