#pragma once

#include <warcast/base/json.hpp>
#include <warcast/campaign/march.hpp>

namespace warcast::cli {

/// `outcome`, `survivors`, `days`, `route` and `stops`.
Json march_json(const Map& map, const MarchResult& march);

}  // namespace warcast::cli
