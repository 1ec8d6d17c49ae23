#pragma once

#include <unordered_map>
#include <vector>

#include <warcast/campaign/route.hpp>

namespace warcast::drawing {

/// The villages of a map that are drawn: all of a small one, and those nearest its routes otherwise. Of a
/// long route it holds both ends, and the stretch around the village where the march ended.
class Neighbourhood {
public:
    Neighbourhood(const Map& map, const std::vector<Route>& routes, VillageIndex march_end);

    /// The start comes first. In a small map the order does not depend on the routes.
    [[nodiscard]] const std::vector<VillageIndex>& villages() const { return villages_; }
    [[nodiscard]] std::optional<std::size_t> place_of(VillageIndex village) const;

private:
    void add(VillageIndex village);
    void add_route(const Route& route, VillageIndex march_end);
    void spread(const Map& map, const std::vector<Route>& routes);

    std::vector<VillageIndex> villages_;
    std::unordered_map<VillageIndex, std::size_t> places_;
};

}  // namespace warcast::drawing
