// `plugins new`: the project of a new race.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace warcast::kit {

/// Returns the files written: the CMake file, the race, its entry and its test. Throws InputError, and writes
/// nothing, if the name will not do or if one of them exists.
std::vector<std::filesystem::path> write_race_project(const std::string& name,
                                                      const std::filesystem::path& folder);

/// Shell commands that build and test such a project against this very warcast, and then show its race.
std::vector<std::string> next_commands(const std::filesystem::path& folder);

}  // namespace warcast::kit
