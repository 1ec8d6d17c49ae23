#include "odds/front.hpp"

#include <algorithm>
#include <span>

#include "odds/hold_grid.hpp"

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
    /// The territories after `place` took `used` troops, and hold with `once_taken`, by its conquerors.
    void try_splits(std::size_t place, Troops used, std::span<const double> once_taken,
                    const Progress& progress) {
        const Troops garrison = front_.territories[place].defenders;
        HoldGrid& grid = grids_[place];
        grid.solve(garrison + troops_ - used, once_taken, progress.between(0, place == 0 ? 1 : 0));

        std::vector<double> before(once_taken.size());
        for (Troops added = 0; used + added <= troops_; ++added) {
            added_[place] = added;
            if (place == 0) {
                consider(used + added, grid.hold({front_.attackers, garrison + added}));
                continue;
            }
            for (Troops survivors = 1; survivors <= front_.attackers; ++survivors) {
                before[static_cast<std::size_t>(survivors)] =
                    grid.hold({std::min(survivors, move_in_) - 1, garrison + added});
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

}  // namespace

std::vector<Split> best_splits(const Front& front, Troops troops, Mode mode, const Tactics& tactics,
                               const Progress& progress) {
    const double built =
        mode == Mode::balanced ? 0.9 : 0;  // a balanced grid first fights each of its battles
    return SplitSearch(front, troops, mode, tactics, progress.between(0, built))
        .run(progress.between(built, 1));
}

double steps_to_split(const Front& front, Troops troops, Mode mode, const Tactics& tactics) {
    constexpr double steps_a_solve = 20;
    const auto spare = static_cast<double>(troops);
    double steps = 0;
    double solves = 1;  // one for each way to give troops to the later territories
    double later = 0;
    for (auto territory = front.territories.rbegin(); territory != front.territories.rend(); ++territory) {
        const Forces most{front.attackers, territory->defenders + troops};
        const double usual_defenders = static_cast<double>(territory->defenders) + spare / (later + 1);
        steps += HoldGrid::steps_to_build(most, mode) +
                 solves * (steps_a_solve + usual_defenders * HoldGrid::steps_a_defender(most, mode, tactics));
        ++later;
        solves *= (spare + later) / later;
    }
    return steps;
}

}  // namespace risk
