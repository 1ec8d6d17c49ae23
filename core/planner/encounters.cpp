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
        const bool gives_rest = campaign_.map().village(village).gives_rest();
        std::vector<std::int64_t> kind{gives_rest ? 1 : 0};
        if (!gives_rest || campaign_.rules().recruit) {
            campaign_.map().each_squad(village, [&](std::uint32_t race, std::int64_t count) {
                kind.insert(kind.end(), {race, count});
            });
        }
        kinds_[village] = kind_numbers_.intern(kind).number + 1;
    }
    return kinds_[village] - 1;
}

}  // namespace warcast
