#pragma once

#include "service/plan.hpp"
#include "views/predict_view.hpp"

namespace warcast::cli {

using PlanRow = MapRow<service::PlanResult>;

Json plan_json(const PlanRow& row);

void print_plan(Sink& out, const service::PlanResult& result);

}  // namespace warcast::cli
