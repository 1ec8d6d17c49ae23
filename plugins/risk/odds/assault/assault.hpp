// An attack by one stack or several, on one territory or on a chain of them.
#pragma once

#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "odds/battle/best_defence.hpp"
#include "odds/battle/fight.hpp"
#include "odds/outcomes.hpp"
#include "odds/progress.hpp"

namespace risk {

struct Territory {
    Troops defenders = 0;
    Rules rules;
    Troops garrison = 1;  ///< the conquerors who stay here when the rest march on
};

/// The fighters of each stack, in the order in which they attack the first territory.
using Stacks = std::vector<Troops>;

enum class Mode { true_dice, balanced, best_defence };

/// How things stand after the battle for one territory, or after the turn of one stack.
struct Stage {
    double taken = 0;
    double attackers = 0;       ///< how many move in, or how many the stack keeps, on average
    bool certain = false;       ///< `taken` is exactly 0 or 1, and not merely too near to tell
    double worn_down = 0;       ///< the chance that the defenders are down to Tactics::until, or to none
    bool out_of_reach = false;  ///< the waves allowed are too few for that, so `worn_down` is exactly 0
};

struct Forecast {
    std::vector<Stage> stages;
    /// The defenders left are those of all the territories. Retreats are listed only for a single one.
    Outcomes outcomes;
    double retreat = 0;  ///< the chance that the attacker breaks off
    /// If there are several stacks, each one's turn at the first territory. The attackers of `outcomes` are
    /// then only those of the stack that took it.
    std::vector<Stage> stacks{};
    double kept_by_others = 0;  ///< the troops that the other stacks keep, on average

    [[nodiscard]] bool sure_to_retreat() const {
        return stages.back().certain && outcomes.wins.empty() && outcomes.defeats.empty();
    }
};

class Assault {
public:
    /// The most defenders in a chain under --waves, where every size of army must be computed separately.
    static constexpr Troops max_counted_chain = 10'000;

    /// Mode::best_defence takes one stack and one territory, and Tactics::until one territory. Only
    /// Mode::true_dice takes rules for breaking off.
    Assault(std::vector<Territory> territories, Mode mode, const Tactics& tactics = {});

    /// Each stack attacks the first territory until it wins, is spent or breaks off. The survivors of the one
    /// that wins move in, as far as the tactics let them. All but the garrison then attack the next.
    Forecast forecast(const Stacks& stacks, const Progress& progress = {});
    Forecast forecast(Troops attackers, const Progress& progress = {}) {
        return forecast(Stacks{attackers}, progress);
    }
    /// Like forecast(), but does not count the attackers that retreats leave. A search does not need them,
    /// and under a small --move-in their range can be too wide for a Tally.
    Forecast chances(const Stacks& stacks, const Progress& progress = {});

    [[nodiscard]] const std::vector<Territory>& territories() const { return territories_; }
    [[nodiscard]] const Waves& waves(const Territory& territory) const { return waves_.at(territory.rules); }
    /// Returns null unless the mode is Mode::best_defence.
    BestDefence* best_defence() { return best_defence_ ? &*best_defence_ : nullptr; }

private:
    Forecast fight_through(const Stacks& stacks, bool tally_retreating, const Progress& progress);
    /// Fights for the first territory, and fills in what `forecast` says of the stacks. The retreats are the
    /// ways in which it holds after any stack has broken off, and they tally only defenders.
    Outcomes attack_in_turn(const Stacks& stacks, Forecast& forecast, const Progress& progress);
    Outcomes attack(const Territory& territory, const Starts& starts, const Progress& progress);
    const Outcomes& blitz(const Territory& territory, Forces forces, const Progress& progress);
    /// Whether the waves that so many stacks may fight are too few to wear down the first territory.
    [[nodiscard]] bool out_of_reach(Troops stacks) const;
    /// The sizes from `least` up that go on to another battle.
    [[nodiscard]] Tally carried_over(const Tally& sizes, Troops least) const;

    std::vector<Territory> territories_;
    Mode mode_;
    Tactics tactics_;
    std::map<Rules, Waves> waves_;
    /// Caches balanced battles, since a search meets the same ones many times.
    std::map<std::tuple<Rules, Troops, Troops>, Outcomes> blitzes_;
    std::optional<BestDefence> best_defence_;
};

}  // namespace risk
