#include "report/drawing.hpp"

#include <algorithm>

#include <warcast/drawing/picture.hpp>

#include "render/plan_words.hpp"
#include "report/excerpt.hpp"

namespace warcast::report {
namespace {

constexpr std::size_t roads_always_listed = 20;
constexpr std::size_t named_at_each_end = 50;  // of a route

constexpr drawing::Size screen{1200, 560};
constexpr drawing::Size phone{400, 650};
constexpr std::size_t most_on_a_screen = 32;  // villages
constexpr std::size_t most_on_a_phone = 12;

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
Json exits_json(const Map& map, const drawing::Diagram& diagram, std::size_t place, Wording& wording) {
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
        list.push_back({{"village", wording.clip(map.name(exit.village))},
                        {"cost", exit.cost},
                        {"inward", exit.inward}});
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

struct Failure {
    std::string village;
    Message meaning;  ///< of its mark on the map
};

/// Where the march failed or, for a plan, where the route that the rules choose does.
std::optional<Failure> failure_of(const std::optional<app::PlanFindings>& plan, const MarchEnd& end) {
    if (plan && plan->usual.odds && plan->usual.likeliest_failure) {
        const Message route = app::usual_route_words(plan->rules);
        return Failure{*plan->usual.likeliest_failure, plan->usual.odds->uses_chance
                                                           ? msg("Where {} most likely fails", route)
                                                           : msg("Where {} fails", route)};
    }
    const event::Verdict& verdict = plan && plan->usual.verdict ? *plan->usual.verdict : end.verdict;
    if (verdict.outcome == Outcome::defeat) {
        return Failure{verdict.village, msg("Defeat here")};
    }
    if (verdict.outcome == Outcome::stalemate) {
        return Failure{verdict.village, msg("Stalemate here")};
    }
    return std::nullopt;
}

/// The village's place in the diagram, if it is drawn.
std::optional<std::size_t> place_of(const std::string& name, const Map& map,
                                    const drawing::Diagram& diagram) {
    for (std::size_t place = 0; place < diagram.villages.size(); ++place) {
        if (map.name(diagram.villages[place].index) == name) {
            return place;
        }
    }
    return std::nullopt;
}

/// What a reader needs of the picture even when it is cropped, or too small to read.
Json journey_json(const Map& map, const db::CampaignInput& input, Wording& wording) {
    const Language& language = wording.language();
    Json sentences = Json::array({language(msg("Start: {}. Goal: {}.", wording.clip(map.name(map.start())),
                                               wording.clip(map.name(map.destination()))))});
    if (input.route.size() > 1) {
        sentences.push_back(language(msg("Route: {}", joined(route_excerpt(input.route, wording), " → "))));
    }
    if (!input.failed_route.empty()) {
        sentences.push_back(
            language(msg("Route that fails: {}", joined(route_excerpt(input.failed_route, wording), " → "))));
    }
    return sentences;
}

Json picture_json(const drawing::Picture& picture) {
    const auto box_json = [](const drawing::Box& box) {
        return Json{{"x", std::lround(box.centre.x)},
                    {"y", std::lround(box.centre.y)},
                    {"width", std::lround(box.size.width)},
                    {"height", std::lround(box.size.height)}};
    };
    return {{"width", picture.size.width},
            {"height", picture.size.height},
            {"shapes", shape_json(picture.shapes)},
            {"villages", json_array(picture.villages, box_json)},
            {"costs", json_array(picture.costs, box_json)}};
}

/// The page shows whichever suits its window, or paper.
Json pictures_json(const drawing::Diagram& diagram, const Language& language) {
    const auto on = [&](drawing::Size sheet) {
        return picture_json(drawing::picture_of(diagram, language, sheet));
    };
    if (diagram.villages.size() > most_on_a_screen) {
        return Json::array({on(drawing::a4_sheet)});
    }
    return Json::array(
        {on(screen), on(diagram.villages.size() > most_on_a_phone ? drawing::a4_sheet : phone)});
}

/// How many roads the army had marched on entering the village, or null if it never did.
Json step_json(const Route& route, const MarchEnd& end, VillageIndex village) {
    const auto step = static_cast<std::size_t>(std::ranges::find(route, village) - route.begin());
    return step < route.size() && step <= end.roads ? Json(step) : Json();
}

}  // namespace

std::vector<Message> route_excerpt(const std::vector<std::string>& route, Wording& wording) {
    std::vector<Message> steps;
    for (std::size_t step = 0; step < route.size(); ++step) {
        if (step < named_at_each_end || route.size() - step <= named_at_each_end) {
            steps.emplace_back(wording.clip(route[step]));
        } else if (step == named_at_each_end) {
            steps.push_back(
                plural("({} more village)", "({} more villages)", route.size() - (2 * named_at_each_end)));
        }
    }
    return steps;
}

Json drawing_json(const Map& map, const db::Run& run, const MarchEnd& end, Wording& wording) {
    const auto& input = std::get<db::CampaignInput>(run.input);
    const auto route_of = [&](const std::vector<std::string>& ids) {
        return ids.empty() ? Route() : route_via(map, input.rules, ids);
    };
    const Route route = route_of(input.route);
    const drawing::Diagram diagram =
        drawing::diagram_of(map, input.rules, {route, end.roads, route_of(input.failed_route)});

    Json villages = Json::array();
    for (std::size_t place = 0; place < diagram.villages.size(); ++place) {
        const drawing::DrawnVillage& village = diagram.villages[place];
        if (village.is_cut_short) {
            wording.note_cut();
        }
        villages.push_back({{"name", village.name},
                            {"role", wording(diagram.role(place))},
                            {"garrison", wording(lineup_words(village.squads))},
                            {"side", drawing::side_keyword(village.facts.side)},
                            {"step", step_json(route, end, village.index)},
                            {"roads", exits_json(map, diagram, place, wording)}});
    }

    const auto plan = app::findings_of(run);
    const std::optional<Failure> failure = failure_of(plan, end);
    std::size_t focus = diagram.destination;
    Json failure_json;
    if (const auto place = failure ? place_of(failure->village, map, diagram) : std::nullopt) {
        focus = *place;
        failure_json = {{"village", focus}, {"meaning", wording(failure->meaning)}};
    }
    const bool headline_is_a_win = plan && plan->best.wins;
    return {{"pictures", pictures_json(diagram, wording.language())},
            {"villages", std::move(villages)},
            {"roads", json_array(diagram.roads, drawn_road_json)},
            {"failure", std::move(failure_json)},
            {"focus", headline_is_a_win ? diagram.destination : focus},
            {"journey", journey_json(map, input, wording)},
            {"unit", wording(diagram.unit())},
            {"note", wording(diagram.left_out)}};
}

}  // namespace warcast::report
