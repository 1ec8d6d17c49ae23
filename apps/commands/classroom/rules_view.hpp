#pragma once

#include <warcast/base/json.hpp>

#include "commands/classroom/rules_work.hpp"
#include "render/sink.hpp"

namespace warcast::app {

void print_rule_list(Sink& out, const std::vector<service::ListedRule>& rules);
Json rule_list_json(const std::vector<service::ListedRule>& rules);

}  // namespace warcast::app
