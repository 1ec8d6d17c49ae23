// The amounts that a turn has only when they are not 0.
#pragma once

#include <array>
#include <cstdint>

#include <warcast/events/event.hpp>

namespace warcast {

struct EffectField {
    const char* name;
    std::int64_t event::Turn::* amount;
};

/// As JSON, CSV and SQL name and order them. `again` and `damage_note` follow.
inline constexpr std::array<EffectField, 6> effect_fields{{{"healed", &event::Turn::healed},
                                                           {"target_healed", &event::Turn::target_healed},
                                                           {"poison", &event::Turn::poison},
                                                           {"reflect", &event::Turn::reflect},
                                                           {"recoil", &event::Turn::recoil},
                                                           {"poison_damage", &event::Turn::poison_damage}}};

/// What the unit lost after it had acted. It may exceed the health that was left.
inline std::int64_t loss_of(const event::Turn& turn) {
    return turn.reflect + turn.recoil + turn.poison_damage;
}

}  // namespace warcast
