#include "report/drawing.hpp"

#include <algorithm>

#include "drawing/picture.hpp"
#include "report/excerpt.hpp"
#include "service/plan_findings.hpp"

namespace warcast::report {
namespace {

constexpr std::size_t roads_always_listed = 20;

Json shape_json(const drawing::Shape& shape) {
    Json json{{"tag", shape.tag}, {"attributes", Json::object()}, {"children", Json::array()}};
    for (const auto& [name, value] : shape.attributes) {
        json["attributes"][name] = value;
    }
    for (const drawing::Shape& child : shape.children) {
        json["children"].push_back(shape_json(child));
    }
    if (!shape.text.empty()) {
        json["children"].push_back(shape.text);
    }
    return json;
}

/// A village's roads in the whole map, cheapest first: as many as are drawn, or a few more.
Json exits_json(const Map& map, const drawing::Diagram& diagram, std::size_t place) {
    struct Exit {
        std::int64_t cost;
        VillageIndex village;
        bool inward;

        auto operator<=>(const Exit&) const = default;
    };
    std::vector<Exit> exits;
    const VillageIndex index = diagram.villages[place].index;
    map.roads().arcs_from(index,
                          [&](VillageIndex to, std::int64_t cost) { exits.push_back({cost, to, false}); });
    map.roads().arcs_into(
        index, [&](VillageIndex from, std::int64_t cost) { exits.push_back({cost, from, diagram.one_way}); });
    const auto drawn = static_cast<std::size_t>(std::ranges::count_if(
        diagram.roads,
        [place](const drawing::DrawnRoad& road) { return road.from == place || road.to == place; }));
    std::vector<Exit> listed(std::min(exits.size(), std::max(drawn, roads_always_listed)));
    std::ranges::partial_sort_copy(exits, listed);

    Json list = Json::array();
    for (const Exit& exit : listed) {
        list.push_back(
            {{"village", clip(map.name(exit.village))}, {"cost", exit.cost}, {"inward", exit.inward}});
    }
    return {{"list", std::move(list)}, {"more", exits.size() - listed.size()}};
}

Json drawn_road_json(const drawing::DrawnRoad& road) {
    return {{"from", road.backwards ? road.to : road.from},
            {"to", road.backwards ? road.from : road.to},
            {"cost", exact(road.cost)},
            {"hidden", road.hidden},
            {"marched", road.marched},
            {"ahead", road.ahead},
            {"failed", road.failed}};
}

/// Where the march failed or, for a plan that wins, where the route that it replaces does.
Json failure_json(const Map& map, const drawing::Diagram& diagram, const db::Run& run,
                  event::Verdict verdict) {
    if (const auto findings = service::findings_of(run); findings && findings->usual.verdict) {
        verdict = *findings->usual.verdict;
    }
    const auto village =
        std::ranges::find(diagram.villages, verdict.village,
                          [&map](const drawing::DrawnVillage& drawn) { return map.name(drawn.index); });
    if (verdict.outcome == Outcome::victory || verdict.outcome == Outcome::unreachable ||
        village == diagram.villages.end()) {
        return nullptr;
    }
    return {{"village", village - diagram.villages.begin()}, {"outcome", name_of(verdict.outcome)}};
}

}  // namespace

Json drawing_json(const Map& map, const db::Run& run, const MarchEnd& end, const Language& language) {
    const auto& input = std::get<db::CampaignInput>(run.input);
    const auto route_of = [&](const std::vector<std::string>& ids) {
        return ids.empty() ? Route() : route_via(map, input.rules, ids);
    };
    const drawing::Diagram diagram = drawing::diagram_of(
        map, input.rules, {route_of(input.route), end.roads, route_of(input.failed_route)});
    const drawing::Picture picture = drawing::picture_of(diagram, language);

    Json villages = Json::array();
    for (std::size_t place = 0; place < diagram.villages.size(); ++place) {
        const drawing::DrawnVillage& village = diagram.villages[place];
        villages.push_back({{"name", village.name},
                            {"garrison", language(diagram.garrison(place))},
                            {"side", drawing::side_keyword(village.facts.side)},
                            {"x", std::lround(picture.villages[place].centre.x)},
                            {"y", std::lround(picture.villages[place].centre.y)},
                            {"corner",
                             {std::lround(picture.villages[place].bottom_right().x),
                              std::lround(picture.villages[place].top_left().y)}},
                            {"roads", exits_json(map, diagram, place)}});
    }
    return {{"width", picture.size.width},
            {"height", picture.size.height},
            {"picture", shape_json(picture.shapes)},
            {"villages", std::move(villages)},
            {"roads", json_array(diagram.roads, drawn_road_json)},
            {"failure", failure_json(map, diagram, run, end.verdict)},
            {"unit", language(diagram.unit())},
            {"note", language(diagram.left_out)}};
}

}  // namespace warcast::report
