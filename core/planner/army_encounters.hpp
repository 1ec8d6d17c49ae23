#pragma once

#include <warcast/graph/constrained/budget.hpp>
#include <warcast/planner/encounters.hpp>

namespace warcast {

/// The encounters of races without chance. The resource is the head count.
///
/// Without recruits, all the units behind the front are equal, so a state is just two units: the front and
/// one of the rest. The rest never change what happens in front, so every army that survives a battle loses
/// the same number, and the battle is played once with the largest army. With recruits, or with a front that
/// falls back, a state is the whole line.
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
    std::vector<Squad> units_;              // a Squad, since a unit's company is part of its identity
    graph::Sequences<std::int64_t> lines_;  // by state: a unit's number and a count, for each squad
};

}  // namespace warcast
