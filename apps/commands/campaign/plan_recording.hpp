#pragma once

#include "commands/campaign/plan_view.hpp"

namespace warcast::app {

/// Marches along the winning route, or else the usual one, and records that march with the plan's findings.
/// The findings are recorded alone if the march is too long to play. Fills in the last three members of
/// `result`.
void record_plan(Context& context, const Campaign& campaign, const MapFile& file, std::uint64_t seed,
                 PlanResult& result);

}  // namespace warcast::app
