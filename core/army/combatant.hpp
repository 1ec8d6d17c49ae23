#pragma once

#include <cstdint>
#include <optional>

#include <warcast/plugin/race.hpp>

namespace warcast {

class Unit;

/// Metres between the two fronts. Without one, every unit is in range.
using Distance = std::optional<std::int64_t>;

/// What surrounds one turn.
struct Situation {
    Distance distance;
    const Unit* foe = nullptr;  ///< the other side's front unit
    Dice* dice = nullptr;
};

/// Whatever can fight: one unit, or an army of them. The Composite's interface.
class Combatant {
public:
    virtual ~Combatant() = default;

    /// How many units stand. Taking a turn or receiving a blow needs at least one.
    [[nodiscard]] virtual std::int64_t size() const = 0;

    virtual Deed take_turn(Distance distance) = 0;
    virtual Wound receive_blow(std::int64_t blow) = 0;
    virtual void rest() = 0;

    /// The unit that fights now, and its number in events. Null if no Unit stands for it.
    [[nodiscard]] virtual const Unit* front_unit() const { return nullptr; }
    [[nodiscard]] virtual std::int64_t front_number() const { return 1; }

    /// take_turn and receive_blow for races that use chance, see their foe or poison it. Battles call these.
    virtual Deed act(const Situation& situation) { return take_turn(situation.distance); }
    virtual Wound take_strike(const Deed& strike, const Situation& /*situation*/) {
        return receive_blow(strike.blow);
    }

    /// Loses health to effects, with no hook called, and returns what is left.
    virtual std::int64_t suffer(std::int64_t loss) { return receive_blow(loss).health; }

protected:
    Combatant() = default;
    Combatant(const Combatant&) = default;
    Combatant& operator=(const Combatant&) = default;
};

}  // namespace warcast
