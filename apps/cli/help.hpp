#pragma once

#include <string>

#include "cli/command.hpp"

namespace warcast::cli {

/// What --help shows for the command that `path` names, as in "warcast risk odds". Throws InputError if one
/// of its options has a name that is malformed or taken.
std::string help_of(const Command& command, const std::string& path);

}  // namespace warcast::cli
