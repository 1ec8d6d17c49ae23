#include <algorithm>
#include <array>
#include <span>
#include <tuple>

#include <warcast/base/text.hpp>
#include <warcast/drawing/diagram.hpp>
#include <warcast/drawing/lettering.hpp>
#include <warcast/drawing/neighbourhood.hpp>

namespace warcast::drawing {
namespace {

constexpr std::size_t most_roads = 180;

DrawnVillage drawn_village(const Map& map, VillageIndex index) {
    DrawnVillage village{index, std::string(map.name(index)), map.lineup(index), map.village(index)};
    const auto shorten = [&village](std::string& name) {
        const std::string whole = printable(name);
        name = shortened(name);
        village.is_cut_short = village.is_cut_short || name != whole;
    };
    shorten(village.name);
    for (NamedSquad& squad : village.squads) {
        shorten(squad.race);
    }
    return village;
}

/// Every road between two of the villages, duplicates too.
std::vector<DrawnRoad> roads_among(const Map& map, const Neighbourhood& drawn) {
    std::vector<DrawnRoad> roads;
    for (std::size_t from = 0; from < drawn.villages().size(); ++from) {
        map.roads().arcs_from(drawn.villages()[from], [&](VillageIndex village, std::int64_t cost) {
            if (const auto to = drawn.place_of(village)) {
                roads.push_back({from, *to, cost});
            }
        });
    }
    return roads;
}

/// The road that matches a leg of a route, which is added if the leg passes villages that are not drawn.
DrawnRoad& road_like(const DrawnRoad& leg, std::vector<DrawnRoad>& roads, bool one_way) {
    const auto found = std::ranges::find_if(roads, [&](const DrawnRoad& road) {
        return road.cost == leg.cost && road.hidden == leg.hidden &&
               ((road.from == leg.from && road.to == leg.to) ||
                (!one_way && road.from == leg.to && road.to == leg.from));
    });
    return found == roads.end() ? roads.emplace_back(leg) : *found;
}

/// Calls `visit(leg, step)` for each leg between two drawn villages. `step` counts the roads up to its end.
template <class Visit>
void for_each_leg(const Map& map, const Rules& rules, const Neighbourhood& drawn, const Route& route,
                  Visit visit) {
    std::size_t left_at = 0;
    std::int64_t cost = 0;
    for (std::size_t step = 1; step < route.size(); ++step) {
        cost += road_cost(map, rules, route[step - 1], route[step]).value();
        if (const auto to = drawn.place_of(route[step])) {
            const std::size_t from = drawn.place_of(route[left_at]).value();
            visit(DrawnRoad{from, *to, std::exchange(cost, 0), step - left_at - 1}, step);
            left_at = step;
        }
    }
}

/// Keeps the routes' roads, and the cheapest of the others.
void drop_the_dearest(std::vector<DrawnRoad>& roads) {
    if (roads.size() > most_roads) {
        std::ranges::stable_sort(
            roads, {}, [](const DrawnRoad& road) { return std::tuple(!road.on_a_route(), road.cost); });
        roads.resize(most_roads);
    }
}

Message what_is_left_out(const Map& map, const Diagram& diagram, bool has_route, std::size_t roads_dropped) {
    std::vector<Message> sentences;
    if (const std::size_t shown = diagram.villages.size(); shown < map.size()) {
        sentences.push_back(
            has_route
                ? msg("Showing {} of {} villages, around the route.", shown, map.size())
                : msg("Showing {} of {} villages, around the start and the destination.", shown, map.size()));
    }
    if (roads_dropped > 0) {
        sentences.push_back(
            plural("The dearest road is left out.", "The {} dearest roads are left out.", roads_dropped));
    }
    return joined(sentences, " ");
}

}  // namespace

Message DrawnRoad::label() const {
    return hidden == 0 ? numeral(cost)
                       : plural("{1}, through {0} village", "{1}, through {0} villages", hidden, cost);
}

std::vector<Message> Diagram::garrison(std::size_t place) const {
    constexpr std::size_t most_lines = 5;
    const Lineup& squads = villages[place].squads;
    const std::size_t named = squads.size() > most_lines ? most_lines - 1 : squads.size();
    std::vector<Message> lines;
    lines.reserve(most_lines);
    for (const NamedSquad& squad : std::span(squads).first(named)) {
        lines.push_back(verbatim(lines.empty() ? "{} {}" : "+ {} {}", squad.count, squad.race));
    }
    if (named < squads.size()) {
        lines.push_back(verbatim("+ {}", plural("{} more squad", "{} more squads", squads.size() - named)));
    }
    return lines;
}

Message Diagram::role(std::size_t place) const {
    if (place == destination) {
        return place == 0 ? msg("START AND GOAL") : msg("GOAL");
    }
    return place == 0 ? msg("START") : Message();
}

Message Diagram::unit() const {
    return in_kilometres ? msg("Roads are in kilometres.") : msg("Roads are in days.");
}

Message side_name(Allegiance side) {
    return std::array{msg_as("village", "Ours"), msg("Ally"), msg("Enemy")}.at(
        static_cast<std::size_t>(side));
}

const char* side_keyword(Allegiance side) {
    return std::array{"own", "ally", "enemy"}.at(static_cast<std::size_t>(side));
}

Diagram diagram_of(const Map& map, const Rules& rules, const Routes& routes) {
    const VillageIndex march_end = routes.taken.empty() ? map.start() : routes.taken.at(routes.roads_marched);
    const Neighbourhood drawn(map, {routes.taken, routes.failed}, march_end);
    Diagram diagram{.roads = roads_among(map, drawn),
                    .destination = drawn.place_of(map.destination()).value(),
                    .one_way = rules.one_way,
                    .in_kilometres = rules.km_per_day.has_value()};
    for (const VillageIndex index : drawn.villages()) {
        diagram.villages.push_back(drawn_village(map, index));
    }
    for_each_leg(map, rules, drawn, routes.taken, [&](const DrawnRoad& leg, std::size_t step) {
        DrawnRoad& road = road_like(leg, diagram.roads, rules.one_way);
        (step <= routes.roads_marched ? road.marched : road.ahead) = true;
        road.backwards = road.from != leg.from;
    });
    for_each_leg(map, rules, drawn, routes.failed, [&](const DrawnRoad& leg, std::size_t /*step*/) {
        road_like(leg, diagram.roads, rules.one_way).failed = true;
    });
    const std::size_t roads = diagram.roads.size();
    drop_the_dearest(diagram.roads);
    diagram.left_out = what_is_left_out(map, diagram, !routes.taken.empty(), roads - diagram.roads.size());
    return diagram;
}

}  // namespace warcast::drawing
