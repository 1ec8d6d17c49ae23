#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "commands/log/stats_work.hpp"

namespace warcast::service {

/// By name and kind, the build of a plugin that each run used, if any.
using Builds = std::map<std::pair<std::string, std::string>, std::array<std::optional<db::PluginStamp>, 2>>;

struct Comparison {
    std::array<Analysis, 2> runs;
    Builds different_plugins;
};

Comparison compare(const db::EventLog& log, const std::array<db::Run, 2>& runs,
                   const Progress& progress = {});

}  // namespace warcast::service
