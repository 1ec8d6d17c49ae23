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

/// One sentence about a student's answers.
struct Remark {
    std::size_t depth = 1;  ///< from 1; a deeper remark belongs to the shallower one before it
    Message words;
    Style style = Style::plain;
    bool to_copy = false;  ///< it holds flags for a command line, so it is never wrapped
};

using Remarks = std::vector<Remark>;

Remarks remarks_on(const classroom::Grade& grade, const GradeDetail& detail);

void print_grades(Sink& out, const std::vector<classroom::Grade>& grades, const GradeDetail& detail);

}  // namespace warcast::app
