// A map's answers under many readings, memoized so that all the students who answered it share the work.
#pragma once

#include <atomic>
#include <deque>
#include <map>
#include <mutex>

#include <warcast/classroom/readings.hpp>

namespace warcast::classroom {

/// A reading, split into its choices of travel and of battle. The combinations of travel are few and need no
/// battle to be fought, so a search can try every one.
struct SplitReading {
    std::size_t travel = 0;  ///< an index into ReadingSpace::travels
    RuleReading battle;      ///< its choices of travel are all zero

    friend auto operator<=>(const SplitReading&, const SplitReading&) = default;
};

/// All the readings that a search may try.
struct ReadingSpace {
    explicit ReadingSpace(const Readings& all);

    [[nodiscard]] RuleReading whole(const SplitReading& reading) const {
        return readings.combined(travels[reading.travel], reading.battle);
    }

    const Readings& readings;
    std::vector<RuleReading> travels;  ///< every combination, with the fewest departures first
    std::vector<Rules> travel_rules;   ///< the rules of each combination

    /// How many more marches the maps may memoize, in all.
    mutable std::atomic<std::int64_t> memo_room = 2'000'000;
};

/// The result of playing one map under one reading.
struct Trial {
    std::optional<MapAnswer> answer;  ///< none if a race rolled or failed, or the march was too long
    std::int64_t route_days = 0;      ///< the days of the whole route, had every battle been won
    std::int64_t work = 0;            ///< the turns that the march takes, even if it was memoized
};

/// Its members may be called from several threads at once.
class GradedMap {
public:
    /// Throws Error if the rules in force give the map no single answer.
    GradedMap(Map map, const ReadingSpace& space, const Progress& progress);

    [[nodiscard]] const Map& map() const { return map_; }
    [[nodiscard]] Trial trial(const SplitReading& reading, const Progress& progress = {}) const;

private:
    /// How the battles along a route end.
    struct Fate {
        std::optional<Outcome> outcome;
        std::int64_t survivors = 0;
        std::size_t entered = 0;  ///< how many villages the army entered
        std::int64_t turns = 0;
    };

    /// A route, which several combinations of travel may share, and its fate under each reading of the
    /// battles.
    struct Way {
        Route route;
        std::vector<std::size_t> irrelevant;  ///< the choices of races that do not live on the route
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
    std::vector<Journey> journeys_;  // one for each of ReadingSpace::travels
    mutable std::mutex fates_lock_;
};

}  // namespace warcast::classroom
