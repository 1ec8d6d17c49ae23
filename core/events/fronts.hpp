// Who is at each front of a battle, and how many stand, as far as its events tell.
#pragma once

#include <array>
#include <cstdint>

#include <warcast/events/event.hpp>

namespace warcast {

struct Front {
    std::int64_t mustered = 0;
    std::int64_t standing = 0;
    std::int64_t unit = 0;  ///< the last one seen at the front, which may have just fainted
    std::int64_t health = 0;
    std::int64_t most_health = 0;  ///< that this unit has been seen with
};

class Fronts {
public:
    Fronts() = default;
    explicit Fronts(const event::BattleStart& start);

    void follow(const event::Turn& turn);
    void follow(const event::Faint& faint);
    void follow(const event::Repeat& repeat);

    /// Follows any of those, and begins anew at the start of a battle.
    void follow(const Event& event);

    /// The next turn, with the healing that a log of schema 1 did not keep, where the health before it is
    /// known. A turn of a later log comes back as it is.
    [[nodiscard]] event::Turn with_healing(event::Turn turn) const;

    [[nodiscard]] const Front& of(Side side) const { return fronts_.at(static_cast<std::size_t>(side)); }

private:
    Front& front(Side side) { return fronts_.at(static_cast<std::size_t>(side)); }
    void see(Side side, std::int64_t unit, std::int64_t health_before, std::int64_t health);

    std::array<Front, 2> fronts_;
};

}  // namespace warcast
