#include <algorithm>

#include <warcast/classroom/diagnose/model.hpp>
#include <warcast/classroom/search/trial_map.hpp>

namespace warcast::classroom {

Symptom symptom_of(const ProgramAnswer& got, const std::optional<MapAnswer>& expected) {
    if (!expected) {
        return Symptom::none;
    }
    if (got.kind == ProgramAnswer::Kind::none) {
        return expected->outcome == Outcome::stalemate ? Symptom::none : Symptom::no_answer;
    }
    if ((got.kind == ProgramAnswer::Kind::victory) != (expected->outcome == Outcome::victory) ||
        (got.survivors && got.survivors->value != expected->survivors)) {
        return Symptom::army;
    }
    return got.days && got.days->value != expected->days ? Symptom::days : Symptom::none;
}

Model Model::with(const std::string& assignment) const {
    Model changed = *this;
    changed.roster_.set(assignment);
    return changed;
}

std::optional<MapAnswer> Model::answer(const Map& map) const {
    return answer_along(map, choose_route(map, rules_));
}

std::optional<MapAnswer> Model::answer_along(const Map& map, const Route& route) const {
    constexpr std::int64_t most_turns = 20'000;
    if (route.empty()) {
        return MapAnswer{};
    }
    const Fate fate = fate_along(map, route, roster_, rules_, Meter(most_turns));
    if (fate.outcome == Outcome::victory) {
        return MapAnswer{Outcome::victory, fate.survivors, days_along(map, rules_, route)};
    }
    return fate.outcome ? std::optional(MapAnswer{*fate.outcome}) : std::nullopt;
}

std::int64_t Model::weight(const Map& map, VillageIndex entered, std::int64_t cost) const {
    return cost + (rules_.fastest && rules_.takes_a_day(map.village(entered)) ? rules_.stop_cost() : 0);
}

/// A depth-first search of the routes that go on from `route`, and weigh no more than what is left.
bool Model::is_right_on_a_route(const Map& map, const ProgramAnswer& got, Route& route,
                                std::int64_t weight_left) const {
    if (route.back() == map.destination()) {
        return symptom_of(got, answer_along(map, route)) == Symptom::none;
    }
    bool right = false;
    roads_from(map, rules_, route.back(), [&](VillageIndex to, std::int64_t cost) {
        const std::int64_t left = weight_left - weight(map, to, cost);
        if (!right && left >= 0 && std::ranges::count(route, to) == 0) {
            route.push_back(to);
            right = is_right_on_a_route(map, got, route, left);
            route.pop_back();
        }
    });
    return right;
}

Symptom Model::symptom(const Map& map, const ProgramAnswer& got) const {
    const Route chosen = choose_route(map, rules_);
    if (chosen.size() == 1 && got.kind == ProgramAnswer::Kind::no_victory) {
        return Symptom::none;  // A program may well have other words for a mission that needs no march.
    }
    const Symptom symptom = symptom_of(got, answer_along(map, chosen));
    if (symptom == Symptom::none || chosen.empty() || map.roads().arc_count() < chosen.size()) {
        return symptom;
    }
    std::int64_t least = 0;
    for (std::size_t leg = 1; leg < chosen.size(); ++leg) {
        least += weight(map, chosen[leg], road_cost(map, rules_, chosen[leg - 1], chosen[leg]).value());
    }
    Route route{map.start()};
    return is_right_on_a_route(map, got, route, least) ? Symptom::none : symptom;
}

}  // namespace warcast::classroom
