#pragma once

#include <string>
#include <vector>

#include <warcast/base/json.hpp>
#include <warcast/plugin/roster.hpp>

#include "commands/plugins/findings.hpp"
#include "commands/plugins/scaffold.hpp"
#include "render/sink.hpp"

namespace warcast::app {

void print_plugins(Sink& out, const Roster& roster);
Json plugins_json(const Roster& roster);

void print_findings(Sink& out, const std::string& file, const std::vector<plugin_tools::Finding>& findings);
Json findings_json(const std::string& file, const std::vector<plugin_tools::Finding>& findings);

void print_race_project(Sink& out, const plugin_tools::RaceProject& project);
Json race_project_json(const plugin_tools::RaceProject& project);

}  // namespace warcast::app
