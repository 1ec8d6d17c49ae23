// The file in which an exam keeps its rules: `generate` writes it, and `grade` reads it.
#pragma once

#include <filesystem>

#include "commands/common/new_files.hpp"
#include "engine/context.hpp"

namespace warcast::app {

inline constexpr const char* exam_rules_name = "rules.json";

/// It holds the rule flags that were given, and the races on the maps.
service::NewFile exam_rules_file(const Arguments& arguments, const std::vector<std::string>& races);

/// If the folder has such a file and no rule flag was given, adds its flags to the arguments and says so. It
/// loads no plugin, but warns of the races that are missing. Call it before anything reads the rules or the
/// roster. Throws InputError.
void adopt_exam_rules(Context& context, const std::filesystem::path& folder);

}  // namespace warcast::app
