#pragma once

#include <warcast/base/json.hpp>
#include <warcast/campaign/march.hpp>
#include <warcast/map/fault.hpp>

namespace warcast::cli {

/// `outcome`, `survivors`, `days`, `route` and `stops`.
Json march_json(const Map& map, const MarchResult& march);

Json faults_json(const std::vector<Fault>& faults);

}  // namespace warcast::cli
