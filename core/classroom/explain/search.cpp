// The choices of travel fix a route and its days, and the others what happens along it. So each route's
// battles are fought once, whichever readings lead to it.
#include <algorithm>
#include <map>
#include <tuple>

#include <warcast/classroom/explain/battle_tree.hpp>
#include <warcast/classroom/explain/search.hpp>

namespace warcast::classroom {
namespace {

struct Itinerary {
    Route route;
    std::vector<std::int64_t> days;  ///< for each village of the route, the days gone when the army leaves it

    friend bool operator==(const Itinerary&, const Itinerary&) = default;
};

/// A reading of the choices of travel alone.
struct Journey {
    RuleReading reading;
    std::size_t departures = 0;
    Itinerary itinerary = {};
};

/// Estimates the work of choosing a route, as a number of turns.
std::int64_t work_of_a_route(const Map& map) {
    constexpr std::int64_t work_of_a_road = 3;
    std::int64_t roads = 0;
    for (VillageIndex village = 0; village < map.size(); ++village) {
        map.roads().arcs_from(village, [&roads](VillageIndex /*to*/, std::int64_t /*cost*/) { ++roads; });
    }
    return work_of_a_road * (roads + static_cast<std::int64_t>(map.size()));
}

/// Somebody who counts survivors and names no outcome is taken to have won.
std::vector<ClaimPart> parts_of(const ClaimedAnswer& whole) {
    ClaimedAnswer outcome{.outcome = whole.outcome, .no_victory = whole.no_victory};
    if (outcome.empty() && whole.survivors > 0) {
        outcome.outcome = Outcome::victory;
    }
    std::vector<ClaimPart> parts;
    if (whole.survivors && whole.days) {
        parts.push_back({{outcome.outcome, std::nullopt, whole.days, outcome.no_victory}});
        parts.push_back({{outcome.outcome, whole.survivors, std::nullopt, outcome.no_victory}});
    }
    if (!outcome.empty() && outcome != whole) {
        parts.push_back({outcome});
    }
    return parts;
}

/// Narrows `shared` to the departures that the reading has too.
void keep_shared(std::optional<RuleReading>& shared, const RuleReading& reading) {
    if (!shared) {
        shared = reading;
    }
    std::ranges::transform(*shared, reading, shared->begin(),
                           [](std::uint16_t a, std::uint16_t b) { return a == b ? a : std::uint16_t{0}; });
}

class FitSearcher {
public:
    FitSearcher(const Readings& readings, const Map& map, const ClaimedAnswer& claim,
                const SearchBounds& bounds, const Workers& workers)
        : readings_(readings),
          map_(map),
          claim_(claim),
          bounds_(bounds),
          workers_(workers),
          work_left_(bounds.work),
          found_{.parts = parts_of(claim)} {}

    FitSearch run() {
        for (std::int64_t depth = 0; depth <= bounds_.depth && worth_going_on(); ++depth) {
            const auto departures = static_cast<std::size_t>(depth);
            add_journeys(departures);
            for (const Journey& journey : journeys_) {
                try_battles(journey, departures - journey.departures);
            }
            if (work_left_ < 0) {
                found_.out_of_work = true;
                break;
            }
            found_.depth = depth;
        }
        std::vector<AnsweredReading>& fits = found_.fits;
        std::ranges::sort(fits, {}, [](const AnsweredReading& fit) {
            return std::tuple(departures_in(fit.reading).size(), fit.answer.outcome,
                              departures_in(fit.reading));
        });
        const auto longer = std::ranges::find_if(fits, [&fits](const AnsweredReading& fit) {
            return departures_in(fit.reading).size() > departures_in(fits.front().reading).size();
        });
        found_.longer_fits.assign(longer, fits.end());
        fits.erase(longer, fits.end());
        return std::move(found_);
    }

private:
    [[nodiscard]] bool worth_going_on() const {
        constexpr std::int64_t little_work = 10'000'000;
        return found_.fits.empty() || bounds_.work - work_left_ < little_work;
    }

    void add_fit(AnsweredReading fit) {
        const auto is_part_of_it = [&fit](const AnsweredReading& known) {
            return std::ranges::equal(known.reading, fit.reading,
                                      [](auto a, auto b) { return a == 0 || a == b; });
        };
        if (std::ranges::none_of(found_.fits, is_part_of_it)) {
            found_.fits.push_back(std::move(fit));
        }
    }

    /// Adds the journeys with so many departures, except those whose itinerary a shorter reading gives too.
    void add_journeys(std::size_t departures) {
        std::vector<Journey> fresh;
        for (const RuleReading& reading : readings_.travel_readings()) {
            if (departures_in(reading).size() == departures) {
                fresh.push_back({reading, departures});
            }
        }
        work_left_ -= departures == 0 ? 0 : std::ssize(fresh) * work_of_a_route(map_);
        if (work_left_ < 0) {
            return;
        }
        for_each_in_parallel(fresh.size(), translatable("Trying readings"), workers_,
                             [&](std::size_t index, const Progress&) {
                                 const Rules rules = readings_.rules(fresh[index].reading);
                                 const Route route = choose_route(map_, rules);
                                 fresh[index].itinerary = {route, days_by_village(map_, rules, route)};
                             });
        std::erase_if(fresh, [this](const Journey& journey) {
            return std::ranges::count(journeys_, journey.itinerary, &Journey::itinerary) > 0;
        });
        std::ranges::move(fresh, std::back_inserter(journeys_));
    }

    void try_battles(const Journey& journey, std::size_t departures) {
        const auto& [route, days] = journey.itinerary;
        BattleTree& tree =
            trees_.try_emplace(route, readings_, map_, journey.reading, route, bounds_.turns).first->second;
        for (const BattleTree::Node& node : tree.level(departures, work_left_, workers_)) {
            ++found_.tried;
            if (!node.ending) {
                ++found_.unanswered;
                continue;
            }
            const MapAnswer answer{
                node.ending->outcome, node.ending->survivors,
                route.empty() ? std::nullopt : std::optional(days[node.ending->villages_entered])};
            if (claim_.fits(answer)) {
                add_fit({readings_.combined(journey.reading, node.reading), answer});
            }
            for (ClaimPart& part : found_.parts) {
                if (part.claim.fits(answer)) {
                    keep_shared(part.shared, readings_.combined(journey.reading, node.reading));
                }
            }
        }
    }

    const Readings& readings_;
    const Map& map_;
    const ClaimedAnswer& claim_;
    const SearchBounds& bounds_;
    const Workers& workers_;
    std::int64_t work_left_;
    std::vector<Journey> journeys_;
    std::map<Route, BattleTree> trees_;
    FitSearch found_;
};

}  // namespace

FitSearch search_fits(const Readings& readings, const Map& map, const ClaimedAnswer& claim,
                      const SearchBounds& bounds, const Workers& workers) {
    return FitSearcher(readings, map, claim, bounds, workers).run();
}

}  // namespace warcast::classroom
