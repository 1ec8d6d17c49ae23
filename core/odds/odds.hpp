// The chances of a battle or a march, for races with or without chance. docs/developers/odds.md gives the
// method.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <warcast/battle/skirmish.hpp>
#include <warcast/campaign/march.hpp>

namespace warcast {

enum class OddsMethod : std::uint8_t { exact, sampled };

struct Odds {
    struct Survivors {
        std::int64_t survivors = 0;
        double probability = 0;
    };

    struct Through {
        VillageIndex village = 0;
        double through = 0;  ///< the chance of having got through every stop up to this one
    };

    /// An outcome is false here only if it is proved impossible. A chance of 0 may merely be rounded.
    struct Possible {
        bool victory = true;
        bool defeat = true;
        bool stalemate = true;
    };

    double win = 0;
    double stalemate = 0;
    double expected_survivors = 0;        ///< counting any outcome but a victory as 0
    double expected_enemy_survivors = 0;  ///< of a lone battle, counting any outcome but a defeat as 0
    std::vector<Survivors> distribution;  ///< over the victories, fewest first
    std::vector<Through> stops;           ///< of a march: one for each village after the start
    OddsMethod method = OddsMethod::exact;
    double error = 0;  ///< if exact, a bound that includes rounding; if sampled, `win` ± it is a 95% interval
    bool uses_chance = false;  ///< whether any hook rolled
    std::int64_t trials = 0;   ///< if sampled
    Possible possible = {};
    std::vector<Possible> possible_at_stops = {};  ///< how each of `stops` can end, once it is reached

    /// The survivors that a victory can have, fewest first, if they are known.
    std::optional<std::vector<std::int64_t>> possible_survivors = {};

    /// Whether the odds are sampled because a turn has too many sequences of rolls.
    bool too_many_rolls = false;
};

struct OddsOptions {
    /// How much work exact odds may take before they are sampled, as a share of what `--odds` allows.
    double effort = 1;

    Progress progress;

    /// Whether to spend a little more on proving what cannot happen.
    bool proves_impossible = true;

    /// How large a sample may be, as a share of what `--odds` allows.
    double sample_effort = 1;
};

/// Both functions give the same answer on every machine, to within `error`, and may run on several threads at
/// once. They throw whatever a fight throws, and LimitError if not even a sample can be played. The campaign
/// must have no dice.
Odds odds_of(const Skirmish& skirmish, const Roster& roster, const OddsOptions& options = {});
Odds odds_of(const Campaign& campaign, const Army& army, const Route& route, const OddsOptions& options = {});

}  // namespace warcast
