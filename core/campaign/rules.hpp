#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <warcast/army/combatant.hpp>

namespace warcast {

/// The rules of a campaign that a user may choose.
struct Rules {
    bool one_way = false;  ///< roads run only from their first village to their second
    bool fastest = false;  ///< the route's cost includes its stops
    bool recruit = false;
    Distance distance;
    std::optional<std::int64_t> km_per_day;  ///< with it, road costs are kilometres; 1 or more

    /// What a stop weighs against a road's cost.
    [[nodiscard]] std::int64_t stop_cost() const { return km_per_day.value_or(1); }

    [[nodiscard]] std::int64_t days(std::int64_t road_cost, std::int64_t stops) const {
        return ((road_cost + stop_cost() - 1) / stop_cost()) + stops;
    }
};

/// The rules in force, in one line. `route` says how the route was chosen, if the rules did not choose it.
std::string describe(const Rules& rules, std::string_view route = {});

}  // namespace warcast
