#pragma once

#include <string>
#include <vector>

#include <warcast/base/json.hpp>
#include <warcast/plugin/roster.hpp>

#include "plugin_tools/findings.hpp"
#include "plugin_tools/scaffold.hpp"
#include "views/sink.hpp"

namespace warcast::cli {

void print_plugins(Sink& out, const Roster& roster);
Json plugins_json(const Roster& roster);

void print_findings(Sink& out, const std::string& file, const std::vector<plugin_tools::Finding>& findings);
Json findings_json(const std::string& file, const std::vector<plugin_tools::Finding>& findings);

void print_race_project(Sink& out, const plugin_tools::RaceProject& project);
Json race_project_json(const plugin_tools::RaceProject& project);

}  // namespace warcast::cli
