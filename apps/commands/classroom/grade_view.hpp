#pragma once

#include <warcast/base/json.hpp>
#include <warcast/classroom/grade/grade.hpp>

#include "render/sink.hpp"

namespace warcast::app {

Json grade_json(const classroom::Grade& grade);
void print_grades_csv(Sink& out, const std::vector<classroom::Grade>& grades);

struct GradeDetail {
    std::string flags_in_force;  ///< they come before each reading's own, as rule_flags_as_typed gives them
    bool verbose = false;        ///< lists every map, and tells how near the search came
};

void print_grades(Sink& out, const std::vector<classroom::Grade>& grades, const GradeDetail& detail);

}  // namespace warcast::app
