#pragma once

#include <warcast/campaign/march.hpp>
#include <warcast/graph/constrained/problem.hpp>

namespace warcast {

/// The map as a graph::CostGraph. An arc costs its road and the stop that it leads to, so a path's days
/// are its cost divided by the cost of one stop, rounded up.
class TravelTimeGraph {
public:
    using Weight = std::int64_t;

    explicit TravelTimeGraph(const Campaign& campaign) : map_(campaign.map()), rules_(campaign.rules()) {}

    [[nodiscard]] std::size_t size() const { return map_.size(); }

    void arcs_from(VillageIndex from, auto&& visit) const {
        roads_from(map_, rules_, from,
                   [&](VillageIndex to, Weight cost) { visit(to, rules_.counted_cost(cost) + stay(to)); });
    }

    void arcs_into(VillageIndex to, auto&& visit) const {
        roads_into(map_, rules_, to, [&](VillageIndex from, Weight cost) {
            visit(from, rules_.counted_cost(cost) + stay(to));
        });
    }

    /// The mission as a constrained path problem, whose traveller is Encounters.
    [[nodiscard]] graph::Problem problem() const {
        return {.from = map_.start(),
                .to = map_.destination(),
                .resource = map_.village(map_.start()).inhabitants,
                .cost_unit = rules_.stop_cost(),
                .gains = rules_.line_matters()};
    }

private:
    [[nodiscard]] Weight stay(VillageIndex village) const {
        return rules_.takes_a_day(map_.village(village)) ? rules_.stop_cost() : 0;
    }

    const Map& map_;
    const Rules& rules_;
};

}  // namespace warcast
