#pragma once

#include <warcast/graph/constrained/budget.hpp>
#include <warcast/planner/encounters.hpp>

namespace warcast {

/// For races without chance. The resource is the head count.
///
/// Without recruits, a state is the front unit and the unit that all behind it are equal to. Those behind
/// never change what happens in front, so the losses of the largest army are those of any that outlasts them.
/// With recruits, or a front that falls back, a state is the whole line.
class ArmyEncounters final : public Encounters {
public:
    ArmyEncounters(const Campaign& campaign, graph::Budget& budget);

private:
    std::optional<graph::Step> play(graph::State state, VillageIndex village) override;
    graph::State state_of(const Army& army);
    std::int64_t number_of(const Squad& squad);
    [[nodiscard]] Army army_in(graph::State state) const;

    graph::Budget& budget_;
    std::int64_t head_count_;

    graph::Sequences<std::int64_t> unit_numbers_;
    std::vector<Squad> units_;              // each with its company
    graph::Sequences<std::int64_t> lines_;  // by state: a unit's number and a count, for each squad
};

}  // namespace warcast
