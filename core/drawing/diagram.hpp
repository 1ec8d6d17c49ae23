// What a drawing of a map shows, before it has a shape or a language.
#pragma once

#include <string>
#include <vector>

#include <warcast/army/lineup.hpp>
#include <warcast/base/message.hpp>
#include <warcast/campaign/route.hpp>

namespace warcast::drawing {

/// The routes to mark. Either may be empty.
struct Routes {
    Route taken;
    std::size_t roads_marched = 0;  ///< of `taken`
    Route failed;                   ///< the one that a plan replaces
};

struct DrawnVillage {
    VillageIndex index = 0;
    std::string name;  ///< printable, like the races, and cut short if it is very long
    Lineup squads;
    Village facts;
    bool is_cut_short = false;  ///< whether the name or a race is
};

/// A road, or a stretch of a route whose villages are not drawn. Its ends are places in Diagram::villages.
struct DrawnRoad {
    std::size_t from = 0;
    std::size_t to = 0;
    std::int64_t cost = 0;
    std::size_t hidden = 0;  ///< villages between the two
    bool marched = false;
    bool ahead = false;      ///< on the route, but past where the march ended
    bool failed = false;     ///< on the route that a plan replaces
    bool backwards = false;  ///< the route that is taken goes from `to` to `from`

    [[nodiscard]] bool on_a_route() const { return marched || ahead || failed; }
    [[nodiscard]] Message label() const;
};

struct Diagram {
    std::vector<DrawnVillage> villages;  ///< the start is the first
    std::vector<DrawnRoad> roads;
    std::size_t destination = 0;
    bool one_way = false;
    bool in_kilometres = false;
    Message left_out;  ///< empty if the whole map is drawn

    /// A line for each squad, front first. Past the first few, the last line counts the rest.
    [[nodiscard]] std::vector<Message> garrison(std::size_t place) const;

    /// Empty but for the start and the destination.
    [[nodiscard]] Message role(std::size_t place) const;

    /// A sentence on whether the costs are days or kilometres.
    [[nodiscard]] Message unit() const;
};

Message side_name(Allegiance side);

/// "own", "ally" or "enemy", in any language.
const char* side_keyword(Allegiance side);

/// Of a map that is drawn whole, the routes change nothing but the marks on its roads.
Diagram diagram_of(const Map& map, const Rules& rules, const Routes& routes);

}  // namespace warcast::drawing
