#pragma once

#include <warcast/base/json.hpp>

#include "commands/classroom/grade_work.hpp"
#include "render/sink.hpp"

namespace warcast::app {

Json grade_json(const service::Grade& grade);
void print_grades_csv(Sink& out, const std::vector<service::Grade>& grades);

struct GradeDetail {
    std::string flags_in_force;  ///< they come before each reading's own, as rule_flags_as_typed gives them
    bool verbose = false;        ///< lists every map, and tells how near the search came
};

void print_grades(Sink& out, const std::vector<service::Grade>& grades, const GradeDetail& detail);

}  // namespace warcast::app
