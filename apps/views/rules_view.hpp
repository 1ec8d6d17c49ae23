#pragma once

#include <warcast/base/json.hpp>

#include "service/rules.hpp"
#include "views/sink.hpp"

namespace warcast::cli {

void print_rule_list(Sink& out, const std::vector<service::ListedRule>& rules);
Json rule_list_json(const std::vector<service::ListedRule>& rules);

}  // namespace warcast::cli
