#include "odds/placement/placement.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "odds/placement/hold_grid.hpp"

namespace risk {
namespace {

/// Works from the last territory to the first, so that splits which end alike share that work.
class SplitSearch {
public:
    SplitSearch(const Front& front, Troops troops, Mode mode, const Tactics& tactics,
                const Progress& building)
        : front_(front),
          troops_(troops),
          move_in_(tactics.move_in.value_or(front.attackers)),
          added_(front.territories.size()),
          best_(static_cast<std::size_t>(troops + 1)) {
        for (const Territory& territory : front.territories) {
            grids_.emplace_back(territory.rules, Forces{front.attackers, territory.defenders + troops}, mode,
                                tactics, building.part(std::ssize(grids_), std::ssize(front.territories)));
        }
    }

    std::vector<Split> run(const Progress& progress) && {
        try_splits(added_.size() - 1, 0, std::vector<double>(static_cast<std::size_t>(front_.attackers + 1)),
                   progress);
        return std::move(best_);
    }

private:
    /// Tries every number of troops at `place`. The later territories have taken `used` troops, and
    /// `once_taken[n]` is their chance to hold if n attackers survive the conquest of `place`.
    void try_splits(std::size_t place, Troops used, std::span<const double> once_taken,
                    const Progress& progress) {
        const Troops defenders = front_.territories[place].defenders;
        HoldGrid& grid = grids_[place];
        grid.solve(defenders + troops_ - used, once_taken, progress.between(0, place == 0 ? 1 : 0));

        std::vector<double> before(once_taken.size());
        for (Troops added = 0; used + added <= troops_; ++added) {
            added_[place] = added;
            if (place == 0) {
                consider(used + added, grid.hold({front_.attackers, defenders + added}));
                continue;
            }
            for (Troops survivors = 1; survivors <= front_.attackers; ++survivors) {
                const Troops marching =
                    std::min(survivors, move_in_) - front_.territories[place - 1].garrison;
                before[static_cast<std::size_t>(survivors)] =
                    grid.hold({std::max<Troops>(0, marching), defenders + added});
            }
            try_splits(place - 1, used + added, before, progress.part(added, troops_ - used + 1));
        }
    }

    void consider(Troops used, double hold) {
        Split& best = best_[static_cast<std::size_t>(used)];
        if (hold > best.hold * (1 + same_chance) ||
            (hold >= best.hold * (1 - same_chance) && added_ > best.added)) {
            best.added = added_;
            best.hold = std::max(best.hold, hold);
        }
    }

    const Front& front_;
    Troops troops_;
    Troops move_in_;
    std::vector<HoldGrid> grids_;
    std::vector<Troops> added_;
    std::vector<Split> best_;
};

/// The best use of some troops on one front and all those after it.
struct Allotment {
    double log_hold = 0;   ///< a logarithm, since a product of many small chances may be below any double
    std::size_t here = 0;  ///< the troops for this front
};

std::vector<Allotment> allot(const std::vector<Split>& splits, const std::vector<Allotment>& later) {
    std::vector<double> log_holds;
    std::vector<Allotment> best;
    for (std::size_t troops = 0; troops < splits.size(); ++troops) {
        log_holds.push_back(std::log(std::max(0.0, splits[troops].hold)));
        best.push_back({log_holds[troops] + later[0].log_hold, troops});
        for (std::size_t rest = 1; rest <= troops && rest < later.size(); ++rest) {
            const double log_hold = log_holds[troops - rest] + later[rest].log_hold;
            if (log_hold > best.back().log_hold + same_chance) {
                best.back() = {log_hold, troops - rest};
            }
        }
    }
    return best;
}

}  // namespace

std::vector<Split> best_splits(const Front& front, Troops troops, Mode mode, const Tactics& tactics,
                               const Progress& progress) {
    const double built =
        mode == Mode::balanced ? 0.9 : 0;  // a balanced grid first fights each of its battles
    return SplitSearch(front, troops, mode, tactics, progress.between(0, built))
        .run(progress.between(built, 1));
}

double steps_to_split(const Front& front, Troops troops, Mode mode, const Tactics& tactics) {
    constexpr double steps_per_solve = 20;
    const auto spare = static_cast<double>(troops);
    double steps = 0;
    double solves = 1;  // one for each way to give troops to the later territories
    double later = 0;
    for (auto territory = front.territories.rbegin(); territory != front.territories.rend(); ++territory) {
        const Forces most{front.attackers, territory->defenders + troops};
        const double usual_defenders = static_cast<double>(territory->defenders) + spare / (later + 1);
        steps +=
            HoldGrid::steps_to_build(most, mode) +
            solves * (steps_per_solve + usual_defenders * HoldGrid::steps_per_defender(most, mode, tactics));
        ++later;
        solves *= (spare + later) / later;
    }
    return steps;
}

// Fronts are independent, so dynamic programming over the troops that each one gets is exact.
std::vector<Split> best_placement(const std::vector<Front>& fronts, Troops troops, Mode mode,
                                  const Tactics& tactics, const Progress& progress) {
    std::vector<std::vector<Split>> splits;
    splits.reserve(fronts.size());
    for (const Front& front : fronts) {
        splits.push_back(
            best_splits(front, troops, mode, tactics, progress.part(std::ssize(splits), std::ssize(fronts))));
    }

    std::vector<std::vector<Allotment>> allotments(fronts.size() + 1);
    allotments.back() = {Allotment()};  // no troop may be left over
    for (std::size_t front = fronts.size(); front-- > 0;) {
        allotments[front] = allot(splits[front], allotments[front + 1]);
    }

    std::vector<Split> placement;
    auto left = static_cast<std::size_t>(troops);
    for (std::size_t front = 0; front < fronts.size(); ++front) {
        const std::size_t here = allotments[front][left].here;
        placement.push_back(std::move(splits[front][here]));
        left -= here;
    }
    return placement;
}

}  // namespace risk
