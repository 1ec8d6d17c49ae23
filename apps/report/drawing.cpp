#include "report/drawing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "report/excerpt.hpp"
#include "report/layout.hpp"
#include "report/neighbourhood.hpp"

namespace warcast::report {
namespace {

constexpr std::size_t most_side_roads = 400;

/// A road between two places in the neighbourhood, or a part of a route whose villages are not drawn.
struct Link {
    std::size_t from = 0;
    std::size_t to = 0;
    std::int64_t cost = 0;
    std::size_t hidden = 0;  ///< villages between the two
    bool marched = false;
    bool ahead = false;   ///< on the route, but past where the march ended
    bool failed = false;  ///< on the route that a plan replaces

    [[nodiscard]] bool on_a_route() const { return marched || ahead || failed; }
};

class MapDrawing {
public:
    MapDrawing(const Map& map, const db::CampaignInput& input, std::size_t roads_marched)
        : map_(map),
          rules_(input.rules),
          route_(route_of(input.route)),
          failed_route_(route_of(input.failed_route)),
          march_end_(route_.empty() ? map.start() : route_.at(roads_marched)),
          drawn_(map, {route_, failed_route_}, march_end_) {
        find_roads();
        trace(route_, [&](Link& link, std::size_t step) {
            (step <= roads_marched ? link.marched : link.ahead) = true;
        });
        trace(failed_route_, [](Link& link, std::size_t /*step*/) { link.failed = true; });
    }

    [[nodiscard]] Json json(const Language& language) const {
        const std::vector<Link> links = chosen_links();
        Json json{{"villages", villages_json(lay_out(drawn_.villages().size(), springs_of(links)))},
                  {"roads", Json::array()},
                  {"destination", drawn_.place_of(map_.destination())},
                  {"end", drawn_.place_of(march_end_)},
                  {"oneWay", rules_.one_way},
                  {"inKilometres", static_cast<bool>(rules_.km_per_day)},
                  {"note", language(note(links.size()))}};
        for (const Link& link : links) {
            json["roads"].push_back({{"from", link.from},
                                     {"to", link.to},
                                     {"cost", link.cost},
                                     {"hidden", link.hidden},
                                     {"marched", link.marched},
                                     {"ahead", link.ahead},
                                     {"failed", link.failed}});
        }
        return json;
    }

private:
    [[nodiscard]] Route route_of(const std::vector<std::string>& ids) const {
        return ids.empty() ? Route() : route_via(map_, rules_, ids);
    }

    /// Of duplicate roads the cheapest counts, as in a march.
    Link& link_between(std::size_t from, std::size_t to, std::int64_t cost, std::size_t hidden) {
        const bool reversed = !rules_.one_way && to < from;
        const std::array key{reversed ? to : from, reversed ? from : to, hidden};
        Link& link = links_.try_emplace(key, Link{from, to, cost, hidden}).first->second;
        link.cost = std::min(link.cost, cost);
        return link;
    }

    void find_roads() {
        for (std::size_t from = 0; from < drawn_.villages().size(); ++from) {
            map_.roads().arcs_from(drawn_.villages()[from], [&](VillageIndex village, std::int64_t cost) {
                if (const auto to = drawn_.place_of(village)) {
                    link_between(from, *to, cost, 0);
                }
            });
        }
    }

    /// Calls `mark(link, step)` for each link of a route, where `step` counts the roads up to the link's end.
    template <class Mark>
    void trace(const Route& route, Mark mark) {
        std::size_t left_at = 0;
        std::int64_t cost = 0;
        for (std::size_t step = 1; step < route.size(); ++step) {
            cost += road_cost(map_, rules_, route[step - 1], route[step]).value();
            if (const auto to = drawn_.place_of(route[step])) {
                const std::size_t from = drawn_.place_of(route[left_at]).value();
                Link& link = link_between(from, *to, std::exchange(cost, 0), step - left_at - 1);
                if (!link.on_a_route()) {
                    link.from = from;
                    link.to = *to;
                }
                mark(link, step);
                left_at = step;
            }
        }
    }

    [[nodiscard]] std::vector<Link> chosen_links() const {
        std::vector<Link> chosen;
        std::multimap<std::int64_t, Link> by_cost;
        for (const auto& [key, link] : links_) {
            if (link.on_a_route()) {
                chosen.push_back(link);
            } else {
                by_cost.emplace(link.cost, link);
            }
        }
        const std::size_t most = chosen.size() + most_side_roads;
        for (auto next = by_cost.begin(); next != by_cost.end() && chosen.size() < most; ++next) {
            chosen.push_back(next->second);
        }
        return chosen;
    }

    /// A dearer road is longer, but only so much that every village keeps room for its name.
    static std::vector<Spring> springs_of(const std::vector<Link>& links) {
        const auto scale = [](const Link& link) {
            return std::log1p(static_cast<double>(link.cost) / static_cast<double>(link.hidden + 1));
        };
        double mean = 0;
        for (const Link& link : links) {
            mean += scale(link) / static_cast<double>(links.size());
        }
        std::vector<Spring> springs;
        for (const Link& link : links) {
            const double length = std::clamp(std::exp((scale(link) - mean) / 3), 0.8, 1.4);
            springs.push_back({link.from, link.to, link.hidden > 0 ? 3 : length});
        }
        return springs;
    }

    [[nodiscard]] Json villages_json(const std::vector<Place>& places) const {
        constexpr std::array sides{"own", "ally", "enemy"};
        Json villages = Json::array();
        for (const VillageIndex index : drawn_.villages()) {
            const Village& village = map_.village(index);
            const Place& place = places[villages.size()];
            villages.push_back({{"name", clip(map_.name(index))},
                                {"race", clip(map_.race(index))},
                                {"side", sides.at(static_cast<std::size_t>(village.side))},
                                {"inhabitants", village.inhabitants},
                                {"x", std::lround(100 * place.x)},
                                {"y", std::lround(100 * place.y)}});
        }
        return villages;
    }

    [[nodiscard]] Message note(std::size_t links_drawn) const {
        const std::size_t shown = drawn_.villages().size();
        const Message villages =
            route_.empty()
                ? msg("Showing {} of {} villages, around the start and the destination.", shown, map_.size())
                : msg("Showing {} of {} villages, around the route.", shown, map_.size());
        const Message roads = plural("The dearest road is left out.", "The {} dearest roads are left out.",
                                     links_.size() - links_drawn);
        return paragraph({unless_all(shown, static_cast<std::int64_t>(map_.size()), villages),
                          unless_all(links_drawn, std::ssize(links_), roads)});
    }

    const Map& map_;
    const Rules& rules_;
    Route route_;
    Route failed_route_;
    VillageIndex march_end_;
    Neighbourhood drawn_;
    std::map<std::array<std::size_t, 3>, Link> links_;
};

}  // namespace

Json drawing_json(const Map& map, const db::CampaignInput& input, std::size_t roads_marched,
                  const Language& language) {
    return MapDrawing(map, input, roads_marched).json(language);
}

}  // namespace warcast::report
