#include <algorithm>
#include <atomic>
#include <map>
#include <tuple>

#include <warcast/classroom/search/nearest_readings.hpp>
#include <warcast/classroom/search/trial_map.hpp>

namespace warcast::classroom {
namespace {

/// Setting up a march takes about as long as this many turns.
constexpr std::int64_t work_of_a_march = 300;

/// The budget is checked between batches of marches, so a batch is kept to about this much work.
constexpr std::int64_t work_of_a_batch = 50'000'000;

/// A node of a decision tree of readings. Its children add one departure, in a choice that its march
/// consulted. A child also settles the choices of its elder siblings, so no reading is met twice.
struct ReadingNode {
    RuleReading reading;
    std::vector<bool> settled;  ///< the choices that its descendants keep as they are
};

/// The levels of the tree of one route, which all the readings of travel that take that route share.
using ReadingTree = std::vector<std::vector<ReadingNode>>;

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
std::vector<ClaimPart> parts_of(const GivenAnswer& whole) {
    GivenAnswer outcome{.outcome = whole.outcome, .infeasible = whole.infeasible};
    if (outcome.blank() && whole.survivors > 0) {
        outcome.outcome = Outcome::victory;
    }
    std::vector<ClaimPart> parts;
    if (whole.survivors && whole.days) {
        parts.push_back({{.outcome = outcome.outcome, .days = whole.days, .infeasible = whole.infeasible}});
        parts.push_back(
            {{.outcome = outcome.outcome, .survivors = whole.survivors, .infeasible = whole.infeasible}});
    }
    if (!outcome.blank() && outcome != whole) {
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
    FitSearcher(const Readings& readings, const Map& map, const GivenAnswer& claim,
                const SearchBounds& bounds, const Workers& workers)
        : readings_(readings),
          map_(readings, map, bounds.turns),
          claim_(claim),
          bounds_(bounds),
          workers_(workers),
          work_left_(bounds.work),
          found_{.parts = parts_of(claim)} {}

    FitSearch run() {
        for (std::int64_t depth = 0; depth <= bounds_.depth && worth_going_on(); ++depth) {
            const auto departures = static_cast<std::size_t>(depth);
            add_travels(departures);
            for (const RuleReading& travel : travels_) {
                try_battles(travel, departures - departure_count(travel));
            }
            if (work_left_ < 0) {
                found_.out_of_work = true;
                break;
            }
            found_.depth = depth;
        }
        std::vector<AnsweredReading>& fits = found_.fits;
        std::ranges::sort(fits, {}, [](const AnsweredReading& fit) {
            return std::tuple(departure_count(fit.reading), fit.answer.outcome, departures_in(fit.reading));
        });
        const auto longer = std::ranges::find_if(fits, [&fits](const AnsweredReading& fit) {
            return departure_count(fit.reading) > departure_count(fits.front().reading);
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

    /// Adds the readings of travel with so many departures, unless one with fewer gives the same itinerary.
    void add_travels(std::size_t departures) {
        std::vector<RuleReading> fresh = readings_.travel_readings();
        std::erase_if(fresh,
                      [&](const RuleReading& travel) { return departure_count(travel) != departures; });
        work_left_ -= departures == 0 ? 0 : std::ssize(fresh) * work_of_a_route(map_.map());
        if (work_left_ < 0) {
            return;
        }
        for_each_in_parallel(
            fresh.size(), translatable("Trying readings"), workers_,
            [&](std::size_t index, const Progress&) { std::ignore = map_.itinerary(fresh[index]); });
        std::erase_if(fresh, [this](const RuleReading& travel) {
            return std::ranges::any_of(travels_, [&](const RuleReading& known) {
                return &map_.itinerary(known) == &map_.itinerary(travel);
            });
        });
        std::ranges::move(fresh, std::back_inserter(travels_));
    }

    void try_battles(const RuleReading& travel, std::size_t departures) {
        ReadingTree& tree = trees_[map_.itinerary(travel).route];
        while (tree.size() <= departures) {
            tree.push_back(next_level(tree, travel));
        }
        for (const ReadingNode& node : tree[departures]) {
            const RuleReading reading = readings_.combined(travel, node.reading);
            const std::optional<MapAnswer> answer = map_.trial(reading).answer;
            ++found_.tried;
            if (!answer) {
                ++found_.unanswered;
                continue;
            }
            if (claim_.fits(*answer)) {
                add_fit({reading, *answer});
            }
            for (ClaimPart& part : found_.parts) {
                if (part.claim.fits(*answer)) {
                    keep_shared(part.shared, reading);
                }
            }
        }
    }

    /// Plays the marches of the tree's next level. If the budget runs out first, it is left negative.
    std::vector<ReadingNode> next_level(const ReadingTree& tree, const RuleReading& root) {
        std::vector<ReadingNode> level;
        if (tree.empty()) {
            level.push_back({root, std::vector<bool>(root.size())});
        }
        const std::int64_t work_of_villages = work_of_a_village * std::ssize(*map_.itinerary(root).route);
        const auto batch =
            static_cast<std::size_t>(2 + (work_of_a_batch / (bounds_.turns + work_of_villages)));
        const std::size_t parents = tree.empty() ? 0 : tree.back().size();

        std::size_t parent = 0;
        std::size_t marched = 0;
        while (marched < level.size() || parent < parents) {
            while (parent < parents && level.size() < marched + batch) {
                add_children(tree.back()[parent++], level);
            }
            const std::size_t count = std::min(batch, level.size() - marched);
            if (count > 0 && work_left_ <= 0) {
                work_left_ = -1;
                break;
            }
            std::atomic<std::int64_t> work = 0;
            for_each_in_parallel(count, translatable("Trying readings"), workers_,
                                 [&](std::size_t index, const Progress& progress) {
                                     const Trial trial = map_.trial(level[marched + index].reading, progress);
                                     work += trial.turns + work_of_a_march + work_of_villages;
                                 });
            work_left_ -= count > 0 ? std::min(work_left_, work.load()) : 0;
            marched += count;
        }
        level.resize(marched);
        return level;
    }

    void add_children(const ReadingNode& parent, std::vector<ReadingNode>& level) const {
        std::vector<bool> settled = parent.settled;
        for (const std::size_t choice : map_.consulted(parent.reading)) {
            const std::size_t values = settled[choice] ? 0 : readings_.choices()[choice].values.size();
            settled[choice] = true;
            for (std::size_t value = 1; value < values; ++value) {
                level.push_back(
                    {departing(parent.reading, {choice, static_cast<std::uint16_t>(value)}), settled});
            }
        }
    }

    const Readings& readings_;
    const TrialMap map_;
    const GivenAnswer& claim_;
    const SearchBounds& bounds_;
    const Workers& workers_;
    std::int64_t work_left_;
    std::vector<RuleReading> travels_;
    std::map<const Route*, ReadingTree> trees_;
    FitSearch found_;
};

}  // namespace

FitSearch nearest_readings(const Readings& readings, const Map& map, const GivenAnswer& claim,
                           const SearchBounds& bounds, const Workers& workers) {
    return FitSearcher(readings, map, claim, bounds, workers).run();
}

}  // namespace warcast::classroom
