#pragma once

#include <warcast/planner/plan.hpp>

namespace warcast {

/// Tries other armies on one route. Where a hook rolls, an army wins if it reaches the options' chance.
class Trials {
public:
    Trials(const Campaign& campaign, const Route& route, const PlanOptions& options)
        : campaign_(campaign), route_(route), options_(options) {}

    /// These two fill in their answer as they go, so it stays true if the progress callback throws.
    void find_least_army(LeastArmy& least) const;
    void find_winning_races(const Roster& roster, WinningRaces& races) const;

private:
    /// Returns nothing unless the army wins. Throws NeedsDice.
    [[nodiscard]] std::optional<std::int64_t> survivors_of(Army army, Meter& meter) const;

    /// Throws LimitError if a limit, or too small a sample, leaves the answer in doubt.
    [[nodiscard]] bool wins(const Army& army, Meter& meter) const;

    /// Throws LimitError.
    [[nodiscard]] std::optional<std::int64_t> least_size(std::int64_t largest) const;

    const Campaign& campaign_;
    const Route& route_;
    const PlanOptions& options_;
};

}  // namespace warcast
