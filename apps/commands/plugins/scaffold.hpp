// `plugins new`: the project or the script of a new race.
#pragma once

#include <string>
#include <vector>

#include <warcast/plugin/roster.hpp>

#include "engine/settings.hpp"

namespace warcast::plugin_tools {

struct RaceProject {
    std::string name;
    std::string folder;
    std::vector<std::string> files;     ///< the CMake file, the race, its entry and its test; or the script
    std::vector<std::string> commands;  ///< that build and test it, if it needs that, and show it fight
};

/// Throws InputError, and writes nothing, if the name will not do, if the roster has it, or if a file exists.
RaceProject write_race_project(const std::string& name, const std::string& folder, const Roster& roster,
                               const app::Settings& settings);

/// The same for one file, NAME.lua. The name may have accents, which are composed. An empty folder is the
/// working one.
RaceProject write_race_script(const std::string& name, const std::string& folder, const Roster& roster,
                              const app::Settings& settings);

}  // namespace warcast::plugin_tools
