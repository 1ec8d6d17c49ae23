#pragma once

#include <warcast/planner/plan.hpp>

namespace warcast {

/// Other armies on one route. Where a hook rolls, an army wins if it reaches the options' chance.
class Trials {
public:
    Trials(const Campaign& campaign, const Route& route, const PlanOptions& options)
        : campaign_(campaign), route_(route), options_(options) {}

    /// Each fills in its answer as it goes, so that it is true even if the progress throws.
    void find_least_army(LeastArmy& least) const;
    void find_winning_races(const Roster& roster, WinningRaces& races) const;

private:
    /// If the army wins. Throws NeedsDice.
    [[nodiscard]] std::optional<std::int64_t> survivors_of(Army army, Meter& meter) const;

    /// Throws LimitError if that stays in doubt.
    [[nodiscard]] bool wins(const Army& army, Meter& meter) const;

    /// Throws LimitError.
    [[nodiscard]] std::optional<std::int64_t> least_size(std::int64_t largest) const;

    const Campaign& campaign_;
    const Route& route_;
    const PlanOptions& options_;
};

}  // namespace warcast
