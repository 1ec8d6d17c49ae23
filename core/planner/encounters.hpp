#pragma once

#include <vector>

#include <warcast/campaign/march.hpp>
#include <warcast/graph/constrained/numbering.hpp>
#include <warcast/graph/constrained/problem.hpp>

namespace warcast {

/// The marching army as a graph::Traveller, which sets out in state 0. An encounter between a state and a
/// kind of village is played only once, and remembered.
class Encounters {
public:
    explicit Encounters(const Campaign& campaign) : campaign_(campaign), kinds_(campaign.map().size()) {}
    virtual ~Encounters() = default;

    /// Returns nothing if the army does not get through. Throws LimitError.
    std::optional<graph::Step> enter(graph::State state, VillageIndex village);

protected:
    /// Two villages have the same kind if they have the same effect on any army.
    std::uint32_t kind_of(VillageIndex village);

    const Campaign& campaign_;

private:
    virtual std::optional<graph::Step> play(graph::State state, VillageIndex village) = 0;

    graph::Sequences<std::int64_t> kind_numbers_;
    std::vector<std::uint32_t> kinds_;  // each village's kind plus 1, or 0 until it is first needed

    graph::Numbering played_;  // numbers each pair of a state and a kind, as an index into steps_
    std::vector<std::optional<graph::Step>> steps_;
};

}  // namespace warcast
