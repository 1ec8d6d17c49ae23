#pragma once

#include <cstdint>
#include <optional>

#include <warcast/plugin/race.hpp>

namespace warcast {

class Unit;

/// Metres between the two fronts. Without one, every unit is in range.
using Distance = std::optional<std::int64_t>;

/// What a blow did.
struct Wound {
    std::int64_t damage = 0;
    std::int64_t health = 0;  ///< of the unit struck, afterwards; 0 if it fainted
};

/// Whatever can fight: one unit, or an army of them. The Composite's interface.
class Combatant {
public:
    virtual ~Combatant() = default;

    /// The units that stand. One must, to take a turn or receive a blow.
    [[nodiscard]] virtual std::int64_t size() const = 0;

    virtual Deed take_turn(Distance distance) = 0;
    virtual Wound receive_blow(std::int64_t blow) = 0;
    virtual void rest() = 0;

    /// The unit that fights now, and its number in events. Null if no Unit stands for it.
    [[nodiscard]] virtual const Unit* front_unit() const { return nullptr; }
    [[nodiscard]] virtual std::int64_t front_number() const { return 1; }

protected:
    Combatant() = default;
    Combatant(const Combatant&) = default;
    Combatant& operator=(const Combatant&) = default;
};

}  // namespace warcast
