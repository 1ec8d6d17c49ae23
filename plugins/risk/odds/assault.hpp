// An attack on one territory or on a chain of them.
#pragma once

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "odds/best_defence.hpp"
#include "odds/outcomes.hpp"
#include "odds/progress.hpp"
#include "odds/waves.hpp"

namespace risk {

struct Territory {
    Troops defenders = 0;
    Rules rules;

    auto operator<=>(const Territory&) const = default;
};

enum class Mode { true_dice, balanced, best_defence };

/// How things stand after the battle for one territory.
struct Stage {
    double taken = 0;
    double attackers = 0;  ///< expected to move in
    bool certain = false;  ///< `taken` is exactly 0 or 1, and not merely too near to tell
};

struct Forecast {
    std::vector<Stage> stages;
    /// The defenders left are those of all the territories. Retreats are listed only for a single one.
    Outcomes outcomes;
    double retreat = 0;  ///< the chance that the attacker breaks off
};

class Assault {
public:
    /// The most defenders in a whole chain under a limit on waves, where each size of army fights alone.
    static constexpr Troops max_counted_chain = 10'000;

    /// Mode::best_defence takes one territory, and only Mode::true_dice takes rules for breaking off.
    Assault(std::vector<Territory> territories, Mode mode, const Tactics& tactics = {});

    /// The survivors move into a territory, as far as the tactics let them, and one of them stays there
    /// when the rest attack the next.
    Forecast forecast(Troops attackers, const Progress& progress = {});
    /// The same, without the attackers left by retreats: a search does not need them, and with few troops
    /// moving in they can lie too far apart to tally.
    Forecast chances(Troops attackers, const Progress& progress = {});

    [[nodiscard]] const std::vector<Territory>& territories() const { return territories_; }
    [[nodiscard]] const Waves& waves(const Territory& territory) const { return waves_.at(territory.rules); }
    /// Null in any other mode.
    BestDefence* best_defence() { return best_defence_ ? &*best_defence_ : nullptr; }

private:
    Forecast fight_through(Troops attackers, bool tally_retreating, const Progress& progress);
    const Outcomes& blitz(const Territory& territory, Troops army, const Progress& progress);
    Outcomes attack(const Territory& territory, const Tally& armies, const Progress& progress);

    std::vector<Territory> territories_;
    Mode mode_;
    Tactics tactics_;
    std::map<Rules, Waves> waves_;
    /// A search meets the same battles many times.
    std::map<std::pair<Territory, Troops>, Outcomes> blitzes_;
    std::optional<BestDefence> best_defence_;
};

}  // namespace risk
