#include "odds/assault/assault.hpp"

#include <algorithm>
#include <utility>

#include <warcast/sdk/session.hpp>

#include "odds/battle/balanced.hpp"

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

/// Follows the best case along a chain, to tell a certain result from one that is only very likely.
class Certainty {
public:
    explicit Certainty(Troops largest_army) : largest_army_(largest_army) {}

    /// Takes in the battle for the next territory, and returns whether its result is certain.
    bool after(const Engagement& engagement, const Territory& territory, const Outcomes& battle) {
        const Forces best_case{largest_army_, territory.defenders};
        doomed_ = doomed_ || engagement.hopeless(best_case);
        sure_ = sure_ && !doomed_ && engagement.riskless(best_case) && battle.retreats.defenders.empty();
        return sure_ || doomed_;
    }
    /// Does the same for a first territory that several stacks attacked.
    bool after_stacks(const Stage& last_turn) {
        doomed_ = last_turn.certain && last_turn.taken == 0;
        sure_ = false;
        return last_turn.certain;
    }

    void march_on(std::optional<Troops> move_in, Troops garrison) {
        largest_army_ = std::min(largest_army_, move_in.value_or(largest_army_)) - garrison;
    }

private:
    Troops largest_army_;
    bool sure_ = true;
    bool doomed_ = false;
};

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

const Outcomes& Assault::blitz(const Territory& territory, Forces forces, const Progress& progress) {
    const std::tuple battle{territory.rules, forces.attackers, forces.defenders};
    if (!blitzes_.contains(battle)) {
        blitzes_[battle] = balance(fight(waves(territory), forces, progress));
    }
    return blitzes_[battle];
}

Outcomes Assault::attack(const Territory& territory, const Starts& starts, const Progress& progress) {
    if (best_defence_) {
        return best_defence_->outcomes(starts.largest().attackers, progress);
    }
    if (mode_ == Mode::true_dice) {
        return fight({waves(territory), tactics_}, starts, progress);
    }
    // Balancing is not linear in the chances, so each size must be computed separately.
    Outcomes mixed;
    starts.sizes.each([&](Troops size, double chance) {
        const Progress part = progress.between(starts.share_below(size), starts.share_below(size + 1));
        part(0);
        mixed.add(blitz(territory, starts.with(size), part), chance);
    });
    return mixed;
}

bool Assault::out_of_reach(Troops stacks) const {
    const Territory& first = territories_.front();
    return tactics_.waves && stacks * *tactics_.waves * waves(first).full().pairs <
                                 first.defenders - tactics_.until.value_or(0);
}

// The far tails are mostly rounding error. They are cut, or they would widen with every battle.
Tally Assault::carried_over(const Tally& sizes, Troops least) const {
    return sizes.trimmed(least, mode_ == Mode::true_dice ? 1e-18 * sizes.total() : 0);
}

Forecast Assault::forecast(const Stacks& stacks, const Progress& progress) {
    return fight_through(stacks, true, progress);
}

Forecast Assault::chances(const Stacks& stacks, const Progress& progress) {
    return fight_through(stacks, false, progress);
}

Forecast Assault::fight_through(const Stacks& stacks, bool tally_retreating, const Progress& progress) {
    Troops beyond = all_defenders(territories_);
    Forecast forecast;
    Outcomes& outcomes = forecast.outcomes;
    Tally armies(stacks.front());
    Certainty certainty(std::ranges::max(stacks));
    for (const Territory& territory : territories_) {
        beyond -= territory.defenders;
        const Progress part = progress.part(std::ssize(forecast.stages), std::ssize(territories_));
        part(0);
        const bool in_turn = forecast.stages.empty() && stacks.size() > 1;
        Outcomes battle = in_turn ? attack_in_turn(stacks, forecast, part)
                                  : attack(territory, {Side::attacker, armies, territory.defenders}, part);
        if (!tally_retreating) {
            battle.retreats.attackers.clear();
        }
        outcomes.wins.clear();
        outcomes.add(battle, 1, {0, beyond});
        if (territories_.size() == 1) {
            outcomes.retreats.listed = std::move(battle.retreats.listed);
        }

        const Tally moved_in = moving_in(outcomes.wins, tactics_.move_in);
        const bool certain = in_turn ? certainty.after_stacks(forecast.stacks.back())
                                     : certainty.after({waves(territory), tactics_}, territory, battle);
        const bool cut_off = mode_ == Mode::balanced && (outcomes.wins.empty() || outcomes.defeats.empty());
        forecast.stages.push_back({outcomes.win(), moved_in.mean(), certain || cut_off,
                                   outcomes.worn_down(tactics_.until.value_or(0)),
                                   out_of_reach(std::ssize(stacks))});
        if (beyond > 0) {
            certainty.march_on(tactics_.move_in, territory.garrison);
            outcomes.defeats.add(beyond, moved_in.between(1, territory.garrison));
            armies.clear();
            armies.add(carried_over(moved_in, territory.garrison + 1), 1, -territory.garrison);
        }
    }
    forecast.retreat = outcomes.retreat();
    return forecast;
}

}  // namespace risk
