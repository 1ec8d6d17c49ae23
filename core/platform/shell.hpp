// How the system's shell takes a command that warcast prints.
#pragma once

#include <string>

namespace warcast::platform {

/// The word as it must be typed to reach a program unchanged.
std::string shell_word(const std::string& word);

/// What a program's file adds to its name, such as ".exe".
std::string program_extension();

}  // namespace warcast::platform
