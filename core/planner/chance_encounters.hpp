#pragma once

#include <deque>
#include <unordered_map>

#include <warcast/graph/constrained/budget.hpp>
#include <warcast/odds/march_odds.hpp>
#include <warcast/planner/encounters.hpp>

namespace warcast {

/// The encounters of races with chance. A state is the sequence of stops made so far, and the resource is the
/// chance of having got through them. That chance only falls, so a step that takes it below the one asked for
/// is infeasible.
class ChanceEncounters final : public Encounters {
public:
    ChanceEncounters(const Campaign& campaign, double chance, graph::Budget& budget);

    /// Scales a chance to the positive whole number that the search needs as a resource.
    static std::int64_t resource_of(double chance);

    /// Whether any step had to be sampled, because exact odds took too long.
    [[nodiscard]] bool sampled() const { return sampled_; }

private:
    struct Prefix {
        graph::State parent = 0;
        VillageIndex last_stop = 0;
        double through = 1;
        std::optional<odds::Prospect> prospect;  // none once the chance is sampled
    };

    std::optional<graph::Step> play(graph::State state, VillageIndex village) override;
    bool has_met_all_like(graph::State state, VillageIndex village);
    std::optional<odds::Prospect> exact_step(const odds::Prospect& arriving, VillageIndex village);
    Odds sampled_step(graph::State state, VillageIndex village);
    [[nodiscard]] Progress progress() const;

    double chance_;
    graph::Budget& budget_;
    std::optional<odds::MarchOdds> march_odds_;
    std::deque<Prefix> prefixes_;  // by state
    std::unordered_map<std::uint32_t, std::int64_t> stops_of_kind_;
    bool sampled_ = false;
};

}  // namespace warcast
