// What one map comes to under many readings, remembered for all the students who answered it.
#pragma once

#include <atomic>
#include <deque>
#include <map>
#include <mutex>

#include "commands/classroom/readings.hpp"

namespace warcast::service {

/// A reading in two parts. The ways to travel are few and cost no battle, so every one can be tried.
struct SplitReading {
    std::size_t travel = 0;  ///< its place in ReadingSpace::travels
    RuleReading battle;      ///< zero in the choices of travel

    friend auto operator<=>(const SplitReading&, const SplitReading&) = default;
};

struct ReadingSpace {
    explicit ReadingSpace(const Readings& all);

    [[nodiscard]] RuleReading whole(const SplitReading& reading) const;

    const Readings& readings;
    std::vector<RuleReading> travels;  ///< every combination, with the fewest departures first
    std::vector<Rules> travel_rules;   ///< those of each

    /// How many more marches the maps may remember between them.
    mutable std::atomic<std::int64_t> memo_room = 2'000'000;
};

struct Trial {
    std::optional<MapAnswer> answer;  ///< none if a race rolled or failed, or the march was too long
    std::int64_t route_days = 0;      ///< had every battle been won
    std::int64_t work = 0;            ///< in turns; the same whether or not it was remembered
};

/// Its members may be called from several threads at once.
class GradedMap {
public:
    /// Throws Error if the rules in force give it no one answer.
    GradedMap(Map map, const ReadingSpace& space, const Progress& progress);

    [[nodiscard]] const Map& map() const { return map_; }
    [[nodiscard]] Trial trial(const SplitReading& reading, const Progress& progress = {}) const;

private:
    struct Fate {
        std::optional<Outcome> outcome;
        std::int64_t survivors = 0;
        std::size_t entered = 0;  ///< villages
        std::int64_t turns = 0;
    };

    struct Way {
        Route route;
        std::vector<std::size_t> idle;  ///< the settings of races that do not live on it
        std::map<RuleReading, Fate> fates = {};
    };

    struct Journey {
        Way* way;
        std::int64_t days;
    };

    Way& way_along(Route route);
    Fate fate_on(Way& way, RuleReading battle, const Progress& progress) const;

    Map map_;
    const ReadingSpace& space_;
    std::int64_t most_turns_ = 0;
    std::deque<Way> ways_;
    std::vector<Journey> journeys_;  // one for each way to travel
    mutable std::mutex fates_lock_;
};

}  // namespace warcast::service
