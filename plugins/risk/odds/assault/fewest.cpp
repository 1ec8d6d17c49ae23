#include "odds/assault/fewest.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace risk {
namespace {

using Trial = std::function<bool(Troops, const Progress&)>;

/// Where a search starts, and how far off that is likely to be.
struct Guess {
    Troops troops;
    Troops error;
};

/// A guess from the average wave is off by a few times its square root.
Guess rough_guess(double troops, Troops limit) {
    const double bounded = std::clamp(troops, 1.0, static_cast<double>(limit));
    return {std::llround(bounded), std::llround(std::sqrt(bounded))};
}

/// A galloping search from the guess, then bisection.
std::optional<Troops> galloping_search(const Trial& suffices, Guess guess, Troops limit,
                                       const Progress& progress) {
    auto [troops, stride] = guess;
    const Troops usual_trials = std::llround(std::log2(stride)) + 5;

    Troops too_few = 0;
    Troops enough = limit + 1;
    for (Troops trial = 0; enough - too_few > 1; ++trial, stride = std::min(2 * stride, limit)) {
        if (suffices(troops, progress.part(std::min(trial, usual_trials - 1), usual_trials))) {
            enough = troops;
            troops = std::max(troops - stride, std::midpoint(too_few, enough));
        } else {
            too_few = troops;
            troops = std::min(troops + stride, std::midpoint(enough, too_few));
        }
    }
    return enough <= limit ? std::optional(enough) : std::nullopt;
}

std::optional<Troops> linear_search(const Trial& suffices, Troops limit, const Progress& progress) {
    for (Troops troops = 1; troops <= limit; ++troops) {
        if (suffices(troops, progress.part(troops - 1, limit))) {
            return troops;
        }
    }
    return std::nullopt;
}

/// Compares the chance or its complement, whichever is smaller and so more precise, allowing for rounding.
bool reaches(double success, double failure, double wanted) {
    constexpr double rounding = 1e-12;
    return wanted <= 0.5 ? success >= wanted * (1 - rounding) : failure <= (1 - wanted) * (1 + rounding);
}

/// Whether `side` wins with at least that chance. A retreat counts for the defender.
bool prevails(Side side, Assault& assault, const Stacks& stacks, double chance, const Progress& progress) {
    const auto judge = [&](double taken, double held) {
        return side == Side::attacker ? reaches(taken, held, chance) : reaches(held, taken, chance);
    };
    if (BestDefence* best = assault.best_defence(); best != nullptr && chance < 1) {
        return judge(best->chance(Side::attacker, stacks.front(), progress),
                     best->chance(Side::defender, stacks.front(), progress));
    }
    const Forecast forecast = assault.chances(stacks, progress);
    const Outcomes& outcomes = forecast.outcomes;
    return judge(outcomes.wins.total(), outcomes.defeats.total() + forecast.retreat) &&
           (chance < 1 || forecast.stages.back().certain);
}

/// The attackers that full hands would lose on average, and those who stay behind.
double expected_cost(const Assault& assault) {
    double cost = 0;
    for (const Territory& territory : assault.territories()) {
        const WaveOdds& wave = assault.waves(territory).at({max_dice, territory.defenders});
        if (wave.mean == 0) {
            return HUGE_VAL;
        }
        cost += static_cast<double>(territory.garrison) +
                static_cast<double>(territory.defenders) * (wave.pairs / wave.mean - 1);
    }
    return cost;
}

/// The defenders that full hands would kill on average before the attack ends.
double expected_kills(const Threat& threat) {
    const Waves odds(threat.rules);
    double kills = 0;
    for (const Troops stack : threat.stacks) {
        const WaveOdds& wave = odds.at({stack, max_dice});
        const double losses = wave.pairs - wave.mean;
        const double waves = losses > 0 ? static_cast<double>(stack) / losses : HUGE_VAL;
        kills += wave.mean *
                 (threat.tactics.waves ? std::min(waves, static_cast<double>(*threat.tactics.waves)) : waves);
    }
    return kills;
}

/// Stacks take several times as long to compute as one army does, and kill nearly as many. So the answer for
/// one army of all their troops is the best guess, unless each stack has waves of its own.
Guess guess_defenders(const Threat& threat, double chance, Troops limit, const Progress& progress) {
    if (threat.stacks.size() == 1 || threat.tactics.waves) {
        return rough_guess(expected_kills(threat), limit);
    }
    const Troops spared = std::max<Troops>(0, threat.tactics.stop_at.value_or(0) - threat.tactics.reserve);
    Threat one_army = threat;
    one_army.stacks = {spared};
    for (const Troops stack : threat.stacks) {
        one_army.stacks.front() += std::max<Troops>(0, stack - spared);
    }
    const Troops defenders = fewest_defenders(one_army, chance, limit, progress.part(0, 3)).value_or(limit);
    // The last troops of a stack roll few dice, so each further stack kills about one defender fewer.
    return {std::max<Troops>(1, defenders - (std::ssize(threat.stacks) - 1)), 1};
}

}  // namespace

bool more_never_harms(const Rules& rules) {
    return (rules.attack_lowest <= 0 || rules.attack_dice == 1) &&
           (rules.defence_lowest <= 0 || rules.defence_dice == 1);
}

std::optional<Troops> fewest_attackers(Assault& assault, double chance, Troops limit,
                                       const Progress& progress) {
    const Trial takes = [&](Troops attackers, const Progress& part) {
        return prevails(Side::attacker, assault, {attackers}, chance, part);
    };
    return std::ranges::all_of(assault.territories(), more_never_harms, &Territory::rules)
               ? galloping_search(takes, rough_guess(expected_cost(assault), limit), limit, progress)
               : linear_search(takes, limit, progress);
}

std::optional<Troops> fewest_defenders(const Threat& threat, double chance, Troops limit,
                                       const Progress& progress) {
    const Trial holds = [&](Troops defenders, const Progress& part) {
        Assault assault({{defenders, threat.rules}}, threat.mode, threat.tactics);
        return prevails(Side::defender, assault, threat.stacks, chance, part);
    };
    // More troops never harm a defender who chooses the dice, and so can play as if there were fewer.
    return more_never_harms(threat.rules) || threat.mode == Mode::best_defence
               ? galloping_search(holds, guess_defenders(threat, chance, limit, progress), limit, progress)
               : linear_search(holds, limit, progress);
}

}  // namespace risk
