#pragma once

#include <warcast/base/json.hpp>

#include "service/rules.hpp"
#include "views/sink.hpp"

namespace warcast::cli {

void print_rule_list(Sink& out, const std::vector<service::ListedRule>& rules);
Json rule_list_json(const std::vector<service::ListedRule>& rules);

/// Broken to fit the page. The first line begins with `lead`, and the others are indented as far.
void print_hanging(Sink& out, const std::string& lead, const Message& text, Style style = Style::plain);

}  // namespace warcast::cli
