// The file in which an exam keeps its rules: `generate` writes it, and `grade` reads it.
#pragma once

#include <filesystem>

#include "engine/context.hpp"

namespace warcast::app {

/// The file holds `flags`, the rule flags as words of a command line, and `races`, those on the maps.
inline constexpr const char* exam_rules_name = "rules.json";

/// If the folder has such a file and no rule flag was given, adds its flags to the arguments and says so. It
/// loads no plugin, but warns of the races that are missing. Call it before anything reads the rules or the
/// roster. Throws InputError.
void adopt_exam_rules(Context& context, const std::filesystem::path& folder);

}  // namespace warcast::app
