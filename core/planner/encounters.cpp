#include <array>

#include <warcast/planner/encounters.hpp>

namespace warcast {

std::optional<graph::Step> Encounters::enter(graph::State state, VillageIndex village) {
    if (!campaign_.map().village(village).is_stop()) {
        return graph::Step{state, 0};
    }
    const std::uint64_t encounter = graph::paired(state, kind_of(village));
    if (const auto known = played_.find(encounter)) {
        return steps_[*known];
    }
    steps_.push_back(play(state, village));
    played_.intern(encounter);
    return steps_.back();
}

std::uint32_t Encounters::kind_of(VillageIndex village) {
    if (kinds_[village] == 0) {
        const Village& facts = campaign_.map().village(village);
        const bool only_rest = facts.gives_rest() && !campaign_.rules().recruit;
        const std::array<std::int64_t, 3> kind{facts.gives_rest() ? 1 : 0, only_rest ? 0 : facts.race,
                                               only_rest ? 0 : facts.inhabitants};
        kinds_[village] = kind_numbers_.intern(kind).number + 1;
    }
    return kinds_[village] - 1;
}

}  // namespace warcast
