#include "odds/assault/assault.hpp"

#include <algorithm>
#include <utility>

#include <warcast/sdk/session.hpp>

#include "odds/battle/balanced.hpp"
#include "odds/battle/fight.hpp"

namespace risk {
namespace {

Troops all_defenders(const std::vector<Territory>& territories) {
    Troops defenders = 0;
    for (const Territory& territory : territories) {
        defenders += territory.defenders;
    }
    return defenders;
}

Tally moving_in(const Tally& survivors, std::optional<Troops> most) {
    if (!most) {
        return survivors;
    }
    Tally movers;
    survivors.each([&](Troops troops, double chance) { movers.add(std::min(troops, *most), chance); });
    return movers;
}

/// The attackers of the next territory, once one of the survivors has stayed behind.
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

Assault::Assault(std::vector<Territory> territories, Mode mode, const Tactics& tactics)
    : territories_(std::move(territories)), mode_(mode), tactics_(tactics) {
    if (const Troops defenders = all_defenders(territories_);
        tactics.waves && territories_.size() > 1 && defenders > max_counted_chain) {
        throw warcast::sdk::Refusal(
            warcast::sdk::msg("{} defenders in all is over the limit of {} for a chain with --waves",
                              defenders, max_counted_chain));
    }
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
        return fight({waves(territory), tactics_}, armies, territory.defenders, progress);
    }
    // Balancing is not linear in the chances, so each size of army must be computed separately.
    Outcomes mixed;
    for (Troops army = armies.fewest(); army <= armies.most(); ++army) {
        const Outcomes& own = blitz(territory, army, progress.part(army - armies.fewest(), armies.span()));
        mixed.add(own, armies[army]);
    }
    return mixed;
}

Forecast Assault::forecast(Troops attackers, const Progress& progress) {
    return fight_through(attackers, true, progress);
}

Forecast Assault::chances(Troops attackers, const Progress& progress) {
    return fight_through(attackers, false, progress);
}

Forecast Assault::fight_through(Troops attackers, bool tally_retreating, const Progress& progress) {
    Troops beyond = all_defenders(territories_);
    Forecast forecast;
    Outcomes& outcomes = forecast.outcomes;
    Tally moved_in;
    Troops largest_army = attackers;
    bool sure = true;
    bool doomed = false;
    for (const Territory& territory : territories_) {
        const Troops taken = std::ssize(forecast.stages);
        outcomes.defeats.add(beyond, moved_in[1]);
        beyond -= territory.defenders;

        const Progress part = progress.part(taken, std::ssize(territories_));
        part(0);
        // The far tails are mostly rounding error. They are cut, or they would widen with every territory.
        const double faint = mode_ == Mode::true_dice ? 1e-18 * moved_in.total() : 0;
        Outcomes battle = attack(territory, taken == 0 ? Tally(attackers) : march_on(moved_in, faint), part);
        if (!tally_retreating) {
            battle.retreats.attackers.clear();
        }
        outcomes.wins.clear();
        outcomes.add(battle, 1, {0, beyond});
        if (territories_.size() == 1) {
            outcomes.retreats.listed = std::move(battle.retreats.listed);
        }
        moved_in = moving_in(outcomes.wins, tactics_.move_in);

        const Engagement engagement(waves(territory), tactics_);
        const Forces best_case{largest_army, territory.defenders};
        doomed = doomed || engagement.hopeless(best_case);
        sure = sure && !doomed && engagement.riskless(best_case) && battle.retreats.defenders.empty();
        largest_army = std::min(largest_army, tactics_.move_in.value_or(largest_army)) - 1;
        const bool cut_off = mode_ == Mode::balanced && (outcomes.wins.empty() || outcomes.defeats.empty());
        forecast.stages.push_back({outcomes.win(), moved_in.mean(), sure || doomed || cut_off});
    }
    forecast.retreat = outcomes.retreat();
    return forecast;
}

}  // namespace risk
