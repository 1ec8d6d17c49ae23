#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include <warcast/events/event.hpp>

namespace warcast {

/// The race of each unit, as far as a run's events tell.
class UnitRaces {
public:
    /// Learns from a muster, a recruit or the start of a battle, and ignores any other event.
    void follow(const Event& event);

    /// The name is empty for a unit that no event has introduced.
    [[nodiscard]] const std::string& of(Side side, std::int64_t unit) const;

private:
    /// The units of one race, from this number up to the next stretch.
    struct Stretch {
        std::int64_t first = 0;
        std::string race;
    };

    void enlist(Side side, const Lineup& lineup, std::int64_t first);

    std::array<std::vector<Stretch>, 2> sides_;
};

}  // namespace warcast
