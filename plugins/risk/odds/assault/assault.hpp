// An attack on one territory or on a chain of them.
#pragma once

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "odds/battle/best_defence.hpp"
#include "odds/battle/waves.hpp"
#include "odds/outcomes.hpp"
#include "odds/progress.hpp"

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
    double attackers = 0;  ///< how many move in, on average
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
    /// The most defenders in a chain under --waves, where every size of army must be computed separately.
    static constexpr Troops max_counted_chain = 10'000;

    /// Mode::best_defence takes one territory, and only Mode::true_dice takes rules for breaking off.
    Assault(std::vector<Territory> territories, Mode mode, const Tactics& tactics = {});

    /// The survivors move into a territory, as far as the tactics let them, and one of them stays there
    /// when the rest attack the next.
    Forecast forecast(Troops attackers, const Progress& progress = {});
    /// Like forecast(), but does not count the attackers that retreats leave. A search does not need them,
    /// and under a small --move-in their range can be too wide for a Tally.
    Forecast chances(Troops attackers, const Progress& progress = {});

    [[nodiscard]] const std::vector<Territory>& territories() const { return territories_; }
    [[nodiscard]] const Waves& waves(const Territory& territory) const { return waves_.at(territory.rules); }
    /// Returns null unless the mode is Mode::best_defence.
    BestDefence* best_defence() { return best_defence_ ? &*best_defence_ : nullptr; }

private:
    Forecast fight_through(Troops attackers, bool tally_retreating, const Progress& progress);
    const Outcomes& blitz(const Territory& territory, Troops army, const Progress& progress);
    Outcomes attack(const Territory& territory, const Tally& armies, const Progress& progress);

    std::vector<Territory> territories_;
    Mode mode_;
    Tactics tactics_;
    std::map<Rules, Waves> waves_;
    /// Caches balanced battles, since a search meets the same ones many times.
    std::map<std::pair<Territory, Troops>, Outcomes> blitzes_;
    std::optional<BestDefence> best_defence_;
};

}  // namespace risk
