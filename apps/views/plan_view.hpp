#pragma once

#include "service/plan.hpp"
#include "views/predict_view.hpp"

namespace warcast::cli {

Json plan_json(const std::string& path, const service::PlanResult& result);

void print_plan(Sink& out, const service::PlanResult& result);

}  // namespace warcast::cli
