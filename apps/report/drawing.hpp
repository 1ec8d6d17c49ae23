#pragma once

#include <warcast/base/json.hpp>
#include <warcast/db/run.hpp>
#include <warcast/language/language.hpp>
#include <warcast/map/map.hpp>

namespace warcast::report {

/// The Drawing of page/map.d.ts, for an army that followed the first `roads_marched` roads of its route.
Json drawing_json(const Map& map, const db::CampaignInput& input, std::size_t roads_marched,
                  const Language& language);

}  // namespace warcast::report
