#include "odds/fewest.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace risk {
namespace {

/// Compares on the side of the smaller chance, where doubles are finer, and forgives their rounding.
bool reaches(double win, double defeat, double wanted) {
    constexpr double rounding = 1e-12;
    return wanted <= 0.5 ? win >= wanted * (1 - rounding) : defeat <= (1 - wanted) * (1 + rounding);
}

bool suffices(Assault& assault, Troops attackers, double chance, const Progress& progress) {
    if (BestDefence* best = assault.best_defence(); best != nullptr && chance < 1) {
        return reaches(best->chance(Side::attacker, attackers, progress),
                       best->chance(Side::defender, attackers, progress), chance);
    }
    const auto [stages, outcomes, retreat] = assault.forecast(attackers, progress);
    return reaches(outcomes.wins.total(), outcomes.defeats.total(), chance) &&
           (chance < 1 || stages.back().certain);
}

/// The attackers that full hands would lose on average, and those who stay behind.
double expected_cost(const Assault& assault) {
    double cost = 0;
    for (const Territory& territory : assault.territories()) {
        const WaveOdds& wave = assault.waves(territory).at({max_dice, territory.defenders});
        if (wave.attack_harmless()) {
            return HUGE_VAL;
        }
        cost += 1 + static_cast<double>(territory.defenders) * (wave.pairs / wave.mean - 1);
    }
    return cost;
}

}  // namespace

std::optional<Troops> fewest_attackers(Assault& assault, double chance, Troops limit,
                                       const Progress& progress) {
    // The answer lies a few times sqrt(cost) from the expected cost: stride out from there, then bisect.
    Troops army = std::clamp<Troops>(
        std::llround(std::min(expected_cost(assault), static_cast<double>(limit))), 1, limit);
    Troops stride = std::llround(std::sqrt(army));
    const Troops usual_trials = std::llround(std::log2(stride)) + 5;

    Troops too_few = 0;
    Troops enough = limit + 1;
    for (Troops trial = 0; enough - too_few > 1; ++trial, stride = std::min(2 * stride, limit)) {
        const Progress part = progress.part(std::min(trial, usual_trials - 1), usual_trials);
        if (suffices(assault, army, chance, part)) {
            enough = army;
            army = std::max(army - stride, std::midpoint(too_few, enough));
        } else {
            too_few = army;
            army = std::min(army + stride, std::midpoint(enough, too_few));
        }
    }
    return enough <= limit ? std::optional(enough) : std::nullopt;
}

}  // namespace risk
