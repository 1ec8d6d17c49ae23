#pragma once

#include <warcast/base/json.hpp>

#include "service/grade.hpp"
#include "views/sink.hpp"

namespace warcast::cli {

Json grade_json(const service::Grade& grade);
void print_grades_csv(Sink& out, const std::vector<service::Grade>& grades);

/// `flags_in_force` come before each reading's own, as rule_flags_as_typed gives them.
void print_grades(Sink& out, const std::vector<service::Grade>& grades, const std::string& flags_in_force);

}  // namespace warcast::cli
