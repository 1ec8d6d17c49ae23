#pragma once

#include "commands/campaign/map_answers.hpp"
#include "render/plan_findings.hpp"

namespace warcast::app {

struct PlanResult {
    const Map& map;
    Plan plan;
    Premises premises;
    PlanFindings findings;
    MarchResult winning;  ///< it has no stops if no route is sure to win, or if its march is too long to play
    Receipt receipt;
    std::optional<std::uint64_t> seed;  ///< of the recorded march, if a hook rolled in it
};

void print_plan(Sink& out, const PlanResult& result);

MapTable plan_table();
MapRow plan_row(const std::string& path, const PlanResult& result);

}  // namespace warcast::app
