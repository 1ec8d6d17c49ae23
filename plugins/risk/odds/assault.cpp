#include "odds/assault.hpp"

#include <algorithm>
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

}  // namespace risk
