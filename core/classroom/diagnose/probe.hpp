// A map that a program was run on.
#pragma once

#include <set>

#include <warcast/classroom/diagnose/draft.hpp>
#include <warcast/classroom/diagnose/model.hpp>
#include <warcast/classroom/search/trial_map.hpp>

namespace warcast::classroom {

/// What a map asks of a program, along the route that a model expects.
struct Demands {
    Demands(const Draft& draft, const Map& map, const Model& model);

    std::optional<MapAnswer> expected;
    bool choice = false;    ///< the map has more than the route's own villages and roads
    bool in_order = false;  ///< the route runs through all the ids, from the first to the last
    bool battle = false;
    bool rest = false;
    bool rest_before_battle = false;
    bool recruits = false;
    std::set<std::string> races;  ///< all that live on the map

    /// All of that as words, so that what two maps share is an intersection.
    std::set<std::string> traits;
};

struct Probe {
    Probe(Draft made, const Readings& readings, const Model& model)
        : draft(std::move(made)), map(draft.map()), trials(readings, map), demands(draft, map, model) {}

    [[nodiscard]] bool hung() const { return is_hang(got.ending); }

    Draft draft;
    Map map;
    TrialMap trials;
    ProgramAnswer got;

    // These two hold under the reading that the program is now thought to follow.
    Demands demands;
    Symptom symptom = Symptom::none;
};

}  // namespace warcast::classroom
