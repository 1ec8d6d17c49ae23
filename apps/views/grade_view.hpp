#pragma once

#include <warcast/base/json.hpp>

#include "service/grade.hpp"
#include "views/sink.hpp"

namespace warcast::cli {

Json grade_json(const service::Grade& grade);
void print_grades_csv(Sink& out, const std::vector<service::Grade>& grades);

struct GradeDetail {
    std::string flags_in_force;  ///< they come before each reading's own, as rule_flags_as_typed gives them
    bool verbose = false;        ///< lists every map, and tells how near the search came
};

void print_grades(Sink& out, const std::vector<service::Grade>& grades, const GradeDetail& detail);

}  // namespace warcast::cli
