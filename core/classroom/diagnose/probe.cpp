#include <algorithm>

#include <warcast/classroom/diagnose/probe.hpp>

namespace warcast::classroom {

Demands::Demands(const Draft& draft, const Map& map, const Model& model)
    : expected(model.answer(map)), races(map.races().begin(), map.races().end()), traits(races) {
    const Rules& rules = model.rules();
    const Route route = choose_route(map, rules);
    choice = route.size() != map.size() || draft.roads.size() + 1 != map.size();
    in_order = !choice && std::ranges::is_sorted(route);
    for (const VillageIndex entered : route) {
        const Village& village = map.village(entered);
        battle = battle || village.gives_battle();
        rest_before_battle = rest_before_battle || (rest && village.gives_battle());
        rest = rest || village.gives_rest();
        recruits = recruits || (village.gives_rest() && rules.recruit &&
                                village.inhabitants > (rules.recruit_all ? 0 : 1));
    }
    const bool lost = !expected || expected->outcome != Outcome::victory;
    for (const auto& [has, trait] : {std::pair{lost, "lost"},
                                     {route.empty(), "no route"},
                                     {choice, "a choice"},
                                     {battle, "a battle"},
                                     {rest, "a rest"},
                                     {rest_before_battle, "rested"},
                                     {recruits, "with recruits"}}) {
        if (has) {
            traits.insert(trait);
        }
    }
    traits.insert("army of " + draft.army().race);
}

}  // namespace warcast::classroom
