#pragma once

#include <string>

#include <warcast/language/language.hpp>

#include "engine/command.hpp"

namespace warcast::app {

/// A word that stands for a value, such as FILE, in the reader's language. `path` names its command.
Message placeholder(const std::string& word, const std::string& path);

/// What --help shows for the command that `path` names, as in "warcast risk odds".
std::string help_of(const Command& command, const std::string& path, const Language& language);

}  // namespace warcast::app
