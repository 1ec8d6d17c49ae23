#include "odds/battle/sweep.hpp"

#include <utility>

namespace risk {

Sweep::Sweep(const Engagement& engagement, Forces depth, Outcomes& outcomes, const Progress& progress)
    : engagement_(engagement), depth_(depth.defenders), outcomes_(outcomes), progress_(progress) {
    for (Level& each : levels_) {
        each.cells.resize(static_cast<std::size_t>(depth.total()));
    }
}

bool Sweep::settle(Forces forces, double chance) {
    const Forces end = engagement_.after_one_sided_waves(forces);
    if (!engagement_.over(end)) {
        return false;
    }
    outcomes_.add(end, chance);
    return true;
}

inline void Sweep::place(Forces forces, double chance) {
    if (chance < negligible || (!engagement_.contested(forces) && settle(forces, chance))) {
        return;
    }
    const Troops cell = forces.defenders < depth_ ? forces.defenders : depth_ + forces.attackers;
    Level& to = level(forces.total());
    to.cells[static_cast<std::size_t>(cell)] += chance;
    to.first = std::min(to.first, cell);
    to.last = std::max(to.last, cell);
    lowest_ = std::min(lowest_, forces.total());
}

void Sweep::start(Forces forces, double chance) {
    descend_to(forces.total());
    place(forces, chance);
}

void Sweep::cross_edge(Forces forces, double chance) {
    descend_to(forces.total());
    engagement_.play(forces, chance, [this](Forces next, double share) {
        if (!engagement_.inside(next)) {
            place(next, share);
        }
    });
}

void Sweep::descend_to(Troops total) {
    for (; total_ > total && total_ >= lowest_; --total_) {
        play_level();
    }
    total_ = total;
}

void Sweep::play_level() {
    Level& from = level(total_);
    const Troops first = std::exchange(from.first, std::numeric_limits<Troops>::max());
    const Troops last = std::exchange(from.last, 0);
    for (Troops cell = first; cell <= last; ++cell) {
        const double chance = std::exchange(from.cells[static_cast<std::size_t>(cell)], 0);
        if (chance == 0) {
            continue;
        }
        const Troops defenders = cell < depth_ ? cell : total_ - (cell - depth_);
        engagement_.play({total_ - defenders, defenders}, chance,
                         [this](Forces next, double share) { place(next, share); });
        if (++unreported_ == 100'000) {
            unreported_ = 0;
            progress_(0);
        }
    }
}

}  // namespace risk
