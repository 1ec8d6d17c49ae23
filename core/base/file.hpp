#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace warcast {

/// A whole file. Throws InputError, as "NAME: cause", if it is unreadable or past limits::file_bytes.
std::string read_file(const std::filesystem::path& path);
std::string read_standard_input();

/// XXH3-128, as 32 hexadecimal digits.
std::string content_hash(std::string_view bytes);

}  // namespace warcast
