#pragma once

#include <limits>

#include <warcast/army/army.hpp>
#include <warcast/battle/meter.hpp>
#include <warcast/events/bus.hpp>

namespace warcast {

/// A battle is a stalemate after this many turns in which nobody faints.
inline constexpr std::int64_t stalemate_turns = 100'000;

/// Who moves after a faint. The victor is the side that lost nobody.
enum class AfterFaint : std::uint8_t { alternate, ours, victor };

/// Whether a miss or a hold reaches its target, as a blow of 0.
enum class Misses : std::uint8_t { harmless, land };

/// The readings of the rules that bear on a battle. The first value of each is the default.
struct BattleRules {
    AfterFaint after_faint = AfterFaint::alternate;
    Misses misses = Misses::harmless;
};

/// What surrounds a battle.
struct Battlefield {
    EventBus& bus;
    Meter& meter;
    Distance distance;

    /// For a subscriber that wants turns, repeats are played out until they cover this many turns of the
    /// bus's run. Later ones are published as one event::Repeat each. It changes no result, and not the
    /// meter's count.
    std::int64_t turns_to_play_out = 100'000;

    /// Without dice, a race that uses chance throws NeedsDice.
    Dice* dice = nullptr;

    BattleRules rules = {};

    /// event::BattleStart lists at most this many of our squads.
    std::size_t squads_to_list = std::numeric_limits<std::size_t>::max();
};

struct BattleResult {
    Outcome outcome = Outcome::victory;
    std::int64_t turns = 0;
    bool front_struck = false;  ///< whether a blow landed on the unit that is now our front
};

/// Fights to the end, and leaves the survivors in each army. Publishes every turn and faint.
/// Throws LimitError and PluginError.
BattleResult fight(Army& ours, Army& theirs, const Battlefield& field);

/// The same for any combatants, such as a lone Unit. Repeats are skipped only between two armies.
BattleResult fight(Combatant& ours, Combatant& theirs, const Battlefield& field);

/// As fight, between an event::BattleStart and an event::BattleEnd. Neither army is empty.
BattleResult fight_at(const std::string& village, std::int64_t number, Army& ours, Army& theirs,
                      const Battlefield& field);

/// Internal. Rests an army that is not empty, and publishes an event::Rest.
void rest_at(const std::string& village, std::int64_t times, Army& army, EventBus& bus);

}  // namespace warcast
