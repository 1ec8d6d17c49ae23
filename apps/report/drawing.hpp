#pragma once

#include <warcast/base/json.hpp>
#include <warcast/db/run.hpp>
#include <warcast/map/map.hpp>

#include "report/wording.hpp"

namespace warcast::report {

struct MarchEnd {
    std::size_t roads = 0;  ///< of its route, that the army followed
    event::Verdict verdict;
};

/// The names of a route's villages. A long route keeps both its ends, and says how many lie between.
std::vector<Message> route_excerpt(const std::vector<std::string>& route, Wording& wording);

/// The Drawing of page/map/drawing.d.ts, for a run on that map.
Json drawing_json(const Map& map, const db::Run& run, const MarchEnd& end, Wording& wording);

}  // namespace warcast::report
