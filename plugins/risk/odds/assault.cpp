#include "odds/assault.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "odds/balanced.hpp"
#include "odds/fight.hpp"

namespace risk {
namespace {

void add_to(Tally& sum, const Tally& part, double weight, Troops shift = 0) {
    for (Troops troops = part.fewest(); troops <= part.most(); ++troops) {
        sum.add(troops + shift, weight * part[troops]);
    }
}

/// Those who attack again, once one of the survivors has stayed behind.
/// Sizes at either end whose chance is at most `faint` are left out.
Tally march_on(const Tally& survivors, double faint) {
    Troops fewest = std::max<Troops>(2, survivors.fewest());
    Troops most = survivors.most();
    while (fewest <= most && survivors[fewest] <= faint) {
        ++fewest;
    }
    while (fewest <= most && survivors[most] <= faint) {
        --most;
    }
    Tally armies;
    for (Troops troops = fewest; troops <= most; ++troops) {
        armies.add(troops - 1, survivors[troops]);
    }
    return armies;
}

/// Compares on the side of the smaller chance, where doubles are finer, and forgives their rounding.
bool reaches(double win, double defeat, double wanted) {
    constexpr double rounding = 1e-12;
    return wanted <= 0.5 ? win >= wanted * (1 - rounding) : defeat <= (1 - wanted) * (1 + rounding);
}

}  // namespace

Assault::Assault(std::vector<Territory> territories, Mode mode)
    : territories_(std::move(territories)), mode_(mode) {
    for (const Territory& territory : territories_) {
        waves_.try_emplace(territory.rules, territory.rules);
    }
    if (mode == Mode::best_defence) {
        best_defence_.emplace(territories_.front().rules, territories_.front().defenders);
    }
}

const Outcomes& Assault::blitz(const Territory& territory, Troops army, const Progress& progress) {
    const std::pair battle{territory, army};
    if (!blitzes_.contains(battle)) {
        blitzes_[battle] = balance(fight(waves_.at(territory.rules), {army, territory.defenders}, progress));
    }
    return blitzes_[battle];
}

Outcomes Assault::attack(const Territory& territory, const Tally& armies, const Progress& progress) {
    if (best_defence_) {
        return best_defence_->outcomes(armies.most(), progress);
    }
    if (mode_ == Mode::true_dice) {
        return fight(waves_.at(territory.rules), armies, territory.defenders, progress);
    }
    // The reshaping is not linear, so each size of army fights on its own.
    Outcomes mixed;
    for (Troops army = armies.fewest(); army <= armies.most(); ++army) {
        const Outcomes& own = blitz(territory, army, progress.part(army - armies.fewest(), armies.span()));
        add_to(mixed.wins, own.wins, armies[army]);
        add_to(mixed.defeats, own.defeats, armies[army]);
    }
    return mixed;
}

Forecast Assault::forecast(Troops attackers, const Progress& progress) {
    Troops beyond = 0;
    for (const Territory& territory : territories_) {
        beyond += territory.defenders;
    }

    Forecast forecast;
    auto& [wins, defeats] = forecast.outcomes;
    bool sure = true;
    bool doomed = false;
    for (const Territory& territory : territories_) {
        const Troops taken = std::ssize(forecast.stages);
        defeats.add(beyond, wins[1]);
        beyond -= territory.defenders;

        const Progress part = progress.part(taken, std::ssize(territories_));
        part(0);
        // The far tails of true dice hold little but rounding, which would widen with every territory.
        const double faint = mode_ == Mode::true_dice ? 1e-18 * wins.total() : 0;
        Outcomes battle = attack(territory, taken == 0 ? Tally(attackers) : march_on(wins, faint), part);
        wins = std::move(battle.wins);
        add_to(defeats, battle.defeats, 1, beyond);

        const Waves& waves = waves_.at(territory.rules);
        const WaveOdds& opening = waves.at({attackers, territory.defenders});
        doomed = doomed || attackers <= taken || opening.attack_harmless() ||
                 waves.at({attackers, 1}).attack_harmless();
        sure = sure && opening.defence_harmless();
        const bool cut_off = mode_ == Mode::balanced && (wins.empty() || defeats.empty());
        forecast.stages.push_back({forecast.outcomes.win(), wins.mean(), sure || doomed || cut_off});
    }
    return forecast;
}

bool Assault::suffices(Troops attackers, double chance, const Progress& progress) {
    if (best_defence_ && chance < 1) {
        return reaches(best_defence_->chance(Side::attacker, attackers, progress),
                       best_defence_->chance(Side::defender, attackers, progress), chance);
    }
    const auto [stages, outcomes] = forecast(attackers, progress);
    return reaches(outcomes.wins.total(), outcomes.defeats.total(), chance) &&
           (chance < 1 || stages.back().certain);
}

/// The attackers that full hands would lose on average, and those who stay behind.
double Assault::expected_cost() const {
    double cost = 0;
    for (const Territory& territory : territories_) {
        const WaveOdds& wave = waves_.at(territory.rules).at({max_dice, territory.defenders});
        if (wave.attack_harmless()) {
            return HUGE_VAL;
        }
        cost += 1 + static_cast<double>(territory.defenders) * (wave.pairs / wave.mean - 1);
    }
    return cost;
}

std::optional<Troops> Assault::need(double chance, Troops limit, const Progress& progress) {
    // The answer lies a few times sqrt(cost) from the expected cost: stride out from there, then bisect.
    Troops army =
        std::clamp<Troops>(std::llround(std::min(expected_cost(), static_cast<double>(limit))), 1, limit);
    Troops stride = std::llround(std::sqrt(army));
    const Troops usual_trials = std::llround(std::log2(stride)) + 5;

    Troops too_few = 0;
    Troops enough = limit + 1;
    for (Troops trial = 0; enough - too_few > 1; ++trial, stride = std::min(2 * stride, limit)) {
        const Progress part = progress.part(std::min(trial, usual_trials - 1), usual_trials);
        if (suffices(army, chance, part)) {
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
