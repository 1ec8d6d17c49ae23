#pragma once

#include <cstdio>
#include <string>
#include <vector>

namespace warcast::platform {

/// Makes the standard streams carry UTF-8 unchanged, and a terminal obey escape sequences.
void prepare_streams();

bool is_terminal(std::FILE* stream);

/// Returns the width of the stream's terminal, or 0 if it is not known.
int terminal_columns(std::FILE* stream);

/// Whether the stream writes to the file of that name, as standard output does to /dev/stdout.
bool is_same_file(std::FILE* stream, const std::string& name);

/// The user's language, such as "es-MX". It is empty on a system that gives it in variables such as LANG.
std::string users_language();

/// The files that a word such as "*.txt" names, on a system whose shells leave that to the program. Any other
/// word comes back as it is.
std::vector<std::string> expand_wildcards(const std::string& word);

}  // namespace warcast::platform
