#include "odds/sweep.hpp"

#include <utility>

namespace risk {

Sweep::Sweep(const Waves& waves, Troops depth, Outcomes& outcomes, const Progress& progress)
    : waves_(waves), depth_(depth), outcomes_(outcomes), progress_(progress) {
    for (Level& each : levels_) {
        each.cells.resize(static_cast<std::size_t>(depth + max_dice));
    }
}

void Sweep::start(Forces forces, double chance) {
    descend_to(forces.total());
    place(forces, chance);
}

void Sweep::cross_edge(Forces forces, double chance) {
    descend_to(forces.total());
    const WaveOdds& wave = waves_.full();
    for (int killed = wave.fewest_kills; killed <= wave.most_kills; ++killed) {
        if (const Forces next = forces - wave.losses(killed); !waves_.rolls_full_hands(next)) {
            place(next, chance * wave.chance(killed));
        }
    }
}

void Sweep::place(Forces forces, double chance) {
    if (chance < negligible) {
        return;
    }
    if (forces.decided()) {
        outcomes_.add(forces, chance);
    } else if (waves_.at(forces).attack_harmless()) {
        outcomes_.defeats.add(forces.defenders, chance);
    } else if (waves_.at(forces).defence_harmless()) {
        outcomes_.wins.add(forces.attackers, chance);
    } else {
        const Troops cell = forces.defenders < depth_ ? forces.defenders : depth_ + forces.attackers;
        Level& to = level(forces.total());
        to.cells[static_cast<std::size_t>(cell)] += chance;
        to.first = std::min(to.first, cell);
        to.last = std::max(to.last, cell);
        lowest_ = std::min(lowest_, forces.total());
    }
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
        const Forces forces{total_ - defenders, defenders};
        const WaveOdds& wave = waves_.at(forces);
        for (int killed = wave.fewest_kills; killed <= wave.most_kills; ++killed) {
            place(forces - wave.losses(killed), chance * wave.chance(killed));
        }
        if (++unreported_ == 100'000) {
            unreported_ = 0;
            progress_(0);
        }
    }
}

}  // namespace risk
