// A plan, for a program and for a person. `winning` is the march along its route, and may be empty.
#pragma once

#include <string>
#include <vector>

#include <warcast/base/json.hpp>
#include <warcast/planner/plan.hpp>

namespace warcast::cli {

Json plan_json(const Map& map, const Plan& plan, const MarchResult& winning);

/// `overrides` are named with the rules.
void print_plan(const Campaign& campaign, const Plan& plan, const MarchResult& winning,
                const std::vector<std::string>& overrides);

}  // namespace warcast::cli
