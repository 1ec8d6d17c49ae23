#pragma once

#include <cstdio>
#include <string>

namespace warcast::platform {

bool is_terminal(std::FILE* stream);

/// Returns the width of the stream's terminal, or 0 if it is not known.
int terminal_columns(std::FILE* stream);

/// Whether the stream writes to the file of that name, as standard output does to /dev/stdout.
bool is_same_file(std::FILE* stream, const std::string& name);

}  // namespace warcast::platform
