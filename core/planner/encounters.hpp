#pragma once

#include <vector>

#include <warcast/campaign/march.hpp>
#include <warcast/graph/constrained/numbering.hpp>
#include <warcast/graph/constrained/problem.hpp>

namespace warcast {

/// The marching army as a graph::Traveller, which sets out in state 0. Each state meets each kind of village
/// once.
class Encounters {
public:
    explicit Encounters(const Campaign& campaign) : campaign_(campaign), kinds_(campaign.map().size()) {}
    virtual ~Encounters() = default;

    /// Nothing if the army does not get through. Throws LimitError.
    std::optional<graph::Step> enter(graph::State state, VillageIndex village);

protected:
    /// Villages of one kind do the same to any army.
    std::uint32_t kind_of(VillageIndex village);

    const Campaign& campaign_;

private:
    virtual std::optional<graph::Step> play(graph::State state, VillageIndex village) = 0;

    graph::Sequences<std::int64_t> kind_numbers_;
    std::vector<std::uint32_t> kinds_;  // by village: one past its kind, or 0

    graph::Numbering played_;  // a state and a kind
    std::vector<std::optional<graph::Step>> steps_;
};

}  // namespace warcast
