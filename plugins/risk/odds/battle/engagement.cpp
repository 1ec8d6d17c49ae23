#include "odds/battle/engagement.hpp"

#include <cmath>

namespace risk {
namespace {

/// How many tries it takes until the chance that an event has not yet happened is below 1e-20.
double tries_until(double chance) {
    constexpr double log_of_doubt = -46;
    return chance <= 0 ? HUGE_VAL : 1 + log_of_doubt / std::log1p(-chance);
}

/// How many waves, each costing `pairs` troops, bring the troops below `least`. It is at least one.
Troops waves_down_to(Troops troops, Troops least, int pairs) {
    return std::max<Troops>(0, troops - least) / pairs + 1;
}

}  // namespace

Engagement::Engagement(const Waves& waves, const Tactics& tactics)
    : waves_(waves),
      fewest_{std::max<Troops>(0, tactics.stop_at.value_or(0) - tactics.reserve) + 1,
              tactics.until.value_or(0) + 1},
      edge_{std::max(waves.full_hands().attackers, fewest_.attackers),
            std::max(waves.full_hands().defenders, fewest_.defenders)},
      no_fewer_dice_(tactics.no_fewer_dice),
      most_waves_(tactics.waves) {
    for (Troops attackers = 1; attackers <= max_dice; ++attackers) {
        for (Forces forces{attackers, 1}; forces.defenders <= max_dice; ++forces.defenders) {
            contested_[capped(attackers)][capped(forces.defenders)] =
                !(no_fewer_dice_ && has_fewer_dice(forces)) && !one_sided(waves.at(forces));
        }
    }
}

Forces Engagement::after_one_sided_waves(Forces forces) const {
    while (!over(forces) && !contested(forces)) {
        const WaveOdds& wave = waves_.at(forces);
        if (wave.attack_harmless()) {
            forces.attackers -= wave.pairs * waves_down_to(forces.attackers, edge_.attackers, wave.pairs);
        } else {
            forces.defenders -= wave.pairs * waves_down_to(forces.defenders, edge_.defenders, wave.pairs);
        }
    }
    return forces;
}

// A strip lasts until its short side has lost every troop, or until both sides are short.
double Engagement::longest_ending() const {
    const Forces full = waves_.full_hands();
    double short_attack = 0;
    for (Troops attackers = fewest_.attackers; attackers < full.attackers; ++attackers) {
        const WaveOdds& wave = waves_.at({attackers, full.defenders});
        short_attack += tries_until(1 - wave.chance(wave.pairs));
    }
    double short_defence = 0;
    for (Troops defenders = fewest_.defenders; defenders < full.defenders; ++defenders) {
        short_defence += tries_until(1 - waves_.at({full.attackers, defenders}).chance(0));
    }
    return std::max(short_attack, short_defence) + static_cast<double>(full.total());
}

bool Engagement::hopeless(Forces forces) const {
    if (over(forces) || (most_waves_ && *most_waves_ * waves_.at(forces).pairs < forces.defenders)) {
        return true;
    }
    // Under odd modifiers a short hand can win a pair where a long one cannot.
    bool can_begin = false;
    bool can_finish = false;
    for (Troops dice = 1; dice <= std::min(forces.attackers, waves_.full_hands().attackers); ++dice) {
        can_begin = can_begin || !waves_.at({dice, forces.defenders}).attack_harmless();
        for (Troops last = fewest_.defenders; last <= std::min(forces.defenders, edge_.defenders); ++last) {
            can_finish = can_finish || waves_.at({dice, last}).most_kills == last;
        }
    }
    return !can_begin || !can_finish;
}

bool Engagement::riskless(Forces forces) const {
    for (Troops dice = 1; dice <= std::min(forces.defenders, waves_.full_hands().defenders); ++dice) {
        if (!waves_.at({forces.attackers, dice}).defence_harmless()) {
            return false;
        }
    }
    return true;
}

}  // namespace risk
