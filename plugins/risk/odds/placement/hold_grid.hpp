// One territory's battles, solved backwards: a single pass gives the chance to hold for all sizes of both
// sides.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "odds/assault/assault.hpp"

namespace risk {

class HoldGrid {
public:
    /// The grid covers forces up to `most`. `mode` is not best_defence.
    HoldGrid(const Rules& rules, Forces most, Mode mode, const Tactics& tactics, const Progress& progress);

    /// `once_taken[n]` is the chance that the rest of the front holds if n attackers survive this territory.
    void solve(Troops most_defenders, std::span<const double> once_taken, const Progress& progress);

    /// The chance that the attack is beaten or breaks off, here or further on.
    [[nodiscard]] double hold(Forces forces) const { return holds_[cell(forces)]; }

    /// The cost of the constructor, and of solve() for each defender, in states visited.
    static double steps_to_build(Forces most, Mode mode);
    static double steps_per_defender(Forces most, Mode mode, const Tactics& tactics);

private:
    [[nodiscard]] std::size_t cell(Forces forces) const {
        return static_cast<std::size_t>(forces.defenders * (most_.attackers + 1) + forces.attackers);
    }
    void play_wave(Troops most_defenders);
    [[nodiscard]] double after_wave(Forces forces) const;
    [[nodiscard]] double after_blitz(Forces forces) const;

    Waves waves_;
    Forces most_;
    std::optional<Troops> wave_limit_;
    std::vector<Troops> fewest_to_attack_;  ///< the least army that attacks, by the number of defenders
    std::vector<Outcomes> blitzes_;         ///< by cell; empty with true dice
    std::vector<double> holds_;
};

}  // namespace risk
