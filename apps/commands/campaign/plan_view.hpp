#pragma once

#include "commands/campaign/plan_work.hpp"
#include "commands/campaign/predict_view.hpp"

namespace warcast::app {

using PlanRow = MapRow<service::PlanResult>;

Json plan_json(const PlanRow& row);

void print_plan(Sink& out, const service::PlanResult& result);

}  // namespace warcast::app
