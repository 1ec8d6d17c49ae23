#pragma once

#include <warcast/graph/constrained/budget.hpp>
#include <warcast/planner/encounters.hpp>

namespace warcast {

/// The encounters of races without chance. The resource is the head count.
///
/// Where all the units behind the front are equal, a state is just two units: the front and one of the rest.
/// Every such army that survives a battle loses the same number, so the battle is played once with the
/// largest. With recruits, with a front that falls back, or until a mixed army is down to its last squad, a
/// state is the whole line, since fewer losses may then be worse.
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
