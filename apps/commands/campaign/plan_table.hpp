// The plans of several maps, a row each.
#pragma once

#include "commands/campaign/plan_view.hpp"

namespace warcast::app {

void print_plans(Sink& out, const std::vector<PlanRow>& rows);
void print_plans_csv(Sink& out, const std::vector<PlanRow>& rows);

}  // namespace warcast::app
