// A map's answers under many readings. Every search for readings asks here, so none plays a march twice.
#pragma once

#include <array>
#include <atomic>
#include <deque>
#include <mutex>

#include <warcast/classroom/readings.hpp>
#include <warcast/graph/constrained/numbering.hpp>

namespace warcast::classroom {

/// The searches count their work in turns. Entering a village takes about as long as this many.
inline constexpr std::int64_t work_of_a_village = 20;

/// How the battles along a route end.
struct Fate {
    std::int64_t survivors = 0;
    std::int64_t turns = 0;
    std::uint32_t entered = 0;
    std::optional<Outcome> outcome = std::nullopt;  ///< none if a race rolled or failed, or the meter ran out
};

/// Marches with no events and no count of days, which would take longer than a few small battles do.
Fate fate_along(const Map& map, const Route& route, const Roster& roster, const Rules& rules, Meter meter);

/// The result of playing one map under one reading.
struct Trial {
    std::optional<MapAnswer> answer;  ///< none if a race rolled or failed, or the march was too long
    std::int64_t route_days = 0;      ///< the days of the whole route, had every battle been won
    std::int64_t turns = 0;           ///< the turns that the march takes, even if it was memoised
    std::size_t entered = 0;          ///< how many villages the army entered; 0 if there is no answer
};

/// The choices of travel fix a route and its days, and the other choices fix what happens along it. So a
/// route's battles are memoised, under those choices alone that they consult.
/// Every member may be called from several threads at once.
class TrialMap {
public:
    /// What the choices of travel come to. Equal routes have one address, and so have equal itineraries.
    struct Itinerary {
        const Route* route = nullptr;
        std::vector<std::int64_t> days;  ///< for each village of the route, the days gone on leaving it
    };

    /// The readings and the map must outlive it. `turns` bounds each march.
    TrialMap(const Readings& readings, const Map& map, std::int64_t turns = Readings::trial_turns);

    [[nodiscard]] const Map& map() const { return map_; }
    [[nodiscard]] const Itinerary& itinerary(const RuleReading& reading) const { return journey(reading); }
    [[nodiscard]] Trial trial(const RuleReading& reading, const Progress& progress = {}) const;

    /// The choices, other than those of travel, of which another value could change the reading's march.
    [[nodiscard]] std::vector<std::size_t> consulted(const RuleReading& reading) const;

private:
    /// What the marches along a route consult, under one kind of rules.
    struct Consulting {
        std::vector<std::size_t> first_leg;  ///< for each choice, the leg from which it matters
        MixedRadix radix;                    ///< by the choices that matter before the route ends
    };

    /// The fates of some of the readings along a route.
    struct Memo {
        std::mutex lock;
        graph::Numbering places;  ///< from a reading's number to its place in `fates`
        std::vector<Fate> fates;
    };

    struct Way {
        Route route;
        std::array<Consulting, 4> consulting;  ///< for each kind of rules
        std::array<Memo, 8> memos;             ///< several, so that threads seldom wait for one lock
    };

    struct Journey : Itinerary {
        Way* way = nullptr;
    };

    const Journey& journey(const RuleReading& reading) const;
    Way& way_along(Route route) const;
    Fate fate_on(Way& way, const RuleReading& reading, const Progress& progress) const;

    const Readings& readings_;
    const Map& map_;
    std::int64_t turns_;

    mutable std::vector<std::atomic<const Journey*>> journey_of_;  // by the number of the choices of travel
    mutable std::mutex lock_;  // guards the growth of the next two members
    mutable std::deque<Journey> journeys_;
    mutable std::deque<Way> ways_;
};

}  // namespace warcast::classroom
