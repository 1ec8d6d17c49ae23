#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <warcast/battle/battle.hpp>
#include <warcast/map/map.hpp>

namespace warcast {

// Readings of the rules, which `warcast rules` describes. The first value of each is the default.
enum class StopDays : std::uint8_t { all, battles, none };
enum class RoundDays : std::uint8_t { total, road };
enum class Ties : std::uint8_t { ids, first_found };
enum class RecruitsStand : std::uint8_t { front, queue, back };
enum class FallBack : std::uint8_t { automatic, never, struck, always, company };

/// The rules of a campaign that a user may choose.
struct Rules {
    bool one_way = false;  ///< roads run only from their first village to their second
    bool fastest = false;  ///< the route's cost includes its stops
    bool recruit = false;
    Distance distance;
    std::optional<std::int64_t> km_per_day;  ///< with it, road costs are kilometres; 1 or more
    StopDays stop_days = StopDays::all;
    RoundDays round_days = RoundDays::total;
    Ties ties = Ties::ids;
    bool recruit_all = false;  ///< with `recruit`, all of an ally's inhabitants join, and not half
    RecruitsStand recruits_stand = RecruitsStand::front;
    bool recruits_rest = false;
    FallBack fall_back = FallBack::automatic;
    BattleRules battle = {};

    /// Applies "NAME=VALUE", as `--rule` does. Throws InputError.
    void set(std::string_view assignment);

    [[nodiscard]] bool takes_a_day(const Village& village) const {
        return stop_days == StopDays::all ? village.is_stop()
                                          : stop_days == StopDays::battles && village.gives_battle();
    }

    /// What a road adds to the cost that days() takes.
    [[nodiscard]] std::int64_t counted_cost(std::int64_t road_cost) const {
        return round_days == RoundDays::road ? days(road_cost, 0) * stop_cost() : road_cost;
    }

    /// What `automatic` comes to.
    [[nodiscard]] FallBack falling_back() const {
        return fall_back != FallBack::automatic ? fall_back : recruit ? FallBack::struck : FallBack::never;
    }

    /// Internal. Whether the units behind the front can change a later battle.
    [[nodiscard]] bool line_matters() const { return recruit || falling_back() != FallBack::never; }

    /// What a stop weighs against a road's cost.
    [[nodiscard]] std::int64_t stop_cost() const { return km_per_day.value_or(1); }

    [[nodiscard]] std::int64_t days(std::int64_t road_cost, std::int64_t stops) const {
        return ((road_cost + stop_cost() - 1) / stop_cost()) + stops;
    }
};

/// The rules in force, in one line. `route` says how the route was chosen, if the rules did not choose it.
std::string describe(const Rules& rules, std::string_view route = {});

}  // namespace warcast
