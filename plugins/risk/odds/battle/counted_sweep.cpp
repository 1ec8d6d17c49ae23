#include "odds/battle/counted_sweep.hpp"

#include <utility>

namespace risk {

/// Removes and visits every state that is held. The visitor may place new ones.
template <class Visit>
void CountedSweep::take_each(Visit visit) {
    strips_.empty = true;
    for (std::size_t few = 1; few < max_dice; ++few) {
        strips_.short_defence[few].swap(taken_.short_defence[few]);
        strips_.short_attack[few].swap(taken_.short_attack[few]);
    }
    for (std::size_t few = 1; few < max_dice; ++few) {
        const auto troops = static_cast<Troops>(few);
        taken_.short_defence[few].each(
            [&](Troops many, double chance) { visit(Forces{many, troops}, chance); });
        taken_.short_attack[few].each(
            [&](Troops many, double chance) { visit(Forces{troops, many}, chance); });
        taken_.short_defence[few].clear();
        taken_.short_attack[few].clear();
    }
}

void CountedSweep::start(Troops waves, Forces forces, double chance) {
    advance_to(waves);
    place(forces, chance);
}

void CountedSweep::finish(Troops waves) {
    advance_to(waves);
    take_each([this](Forces forces, double chance) { outcomes_.add(forces, chance); });
}

void CountedSweep::place(Forces forces, double chance) {
    if (chance < negligible) {
        return;
    }
    if (engagement_.over(forces)) {
        outcomes_.add(forces, chance);
        return;
    }
    strips_.empty = false;
    if (forces.defenders < engagement_.edge().defenders) {
        strips_.short_defence[static_cast<std::size_t>(forces.defenders)].add(forces.attackers, chance);
    } else {
        strips_.short_attack[static_cast<std::size_t>(forces.attackers)].add(forces.defenders, chance);
    }
}

void CountedSweep::advance_to(Troops waves) {
    for (; waves_ < waves && !strips_.empty; ++waves_) {
        take_each([this](Forces forces, double chance) {
            engagement_.play(forces, chance, [this](Forces next, double share) { place(next, share); });
        });
        if (waves_ % 256 == 255) {
            progress_(0);
        }
    }
    waves_ = waves;
}

}  // namespace risk
