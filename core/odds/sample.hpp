// Odds from playing a battle or a march: once if nothing rolls, and otherwise many times.
#pragma once

#include <functional>
#include <optional>

#include <warcast/odds/odds.hpp>

namespace warcast::odds {

/// How one playing of a battle or a march ended.
struct Ending {
    Outcome outcome = Outcome::victory;
    std::int64_t survivors = 0;
    std::int64_t enemy_survivors = 0;
    std::size_t stops_passed = 0;
};

/// A battle or a march that can be played again and again.
struct Trial {
    std::function<Ending(Meter&, Dice*)> play;
    Route stops;  ///< of a march: the villages after the start
};

/// Plays the trial once without dice. Returns nothing if a hook rolls.
std::optional<Odds> certain_odds(const Trial& trial, const Progress& progress);

struct SampleOptions {
    std::int64_t turns = 10'000'000;  ///< roughly how many turns the whole sample plays
    std::uint64_t seed = 1;
    double effort = 1;  ///< the share of `turns` to use, though one trial may take them all

    /// A die costs this many turns. A trial is charged for its dice or for its turns, whichever cost more.
    double turns_per_die = 0.25;
};

/// The Monte Carlo method. Throws LimitError if the trials are too long for even one to be played.
Odds sampled_odds(const Trial& trial, const Progress& progress, const SampleOptions& options = {});

}  // namespace warcast::odds
