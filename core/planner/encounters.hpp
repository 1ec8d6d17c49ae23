#pragma once

#include <vector>

#include <warcast/campaign/march.hpp>
#include <warcast/graph/constrained/budget.hpp>
#include <warcast/graph/constrained/numbering.hpp>
#include <warcast/graph/constrained/problem.hpp>

namespace warcast {

/// The marching army as a graph::Traveller, whose resource is its head count. Each encounter is played once.
///
/// Without recruits, a state is the front unit and the unit that all behind it are equal to. Those behind
/// never change what happens in front, so the losses of the largest army are those of any that outlasts them.
/// With recruits, a state is the whole line.
class Encounters {
public:
    /// The army sets out in state 0.
    Encounters(const Campaign& campaign, graph::Budget& budget);

    /// Nothing if the battle is not won. Throws LimitError.
    std::optional<graph::Step> enter(graph::State state, VillageIndex village);

private:
    std::optional<graph::Step> play(graph::State state, VillageIndex village);
    std::uint32_t kind_of(VillageIndex village);
    graph::State state_of(const Army& army);
    std::int64_t number_of(const Unit& unit);
    [[nodiscard]] Army army_in(graph::State state) const;

    const Campaign& campaign_;
    graph::Budget& budget_;
    std::int64_t head_count_;

    graph::Sequences<std::int64_t> unit_numbers_;
    std::vector<Unit> units_;
    graph::Sequences<std::int64_t> lines_;  // by state: a unit's number and a count, for each squad

    graph::Sequences<std::int64_t> kind_numbers_;  // villages of one kind do the same to any army
    std::vector<std::uint32_t> kinds_;             // by village: one past its kind, or 0

    graph::Numbering played_;  // a state and a kind
    std::vector<std::optional<graph::Step>> steps_;
};

}  // namespace warcast
