#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace warcast {

/// A whole file. Throws InputError, as "NAME: cause", if it is unreadable or past limits::file_bytes.
std::string read_file(const std::filesystem::path& path);
std::string read_standard_input();

/// Sees each piece of a file as it arrives, and may throw to stop the rest from being read.
/// Internal: PieceCheck and read_input serve the map reader.
using PieceCheck = std::function<void(std::string_view piece)>;

/// As read_file, but "-" is standard input.
std::string read_input(const std::filesystem::path& path, const PieceCheck& check);

/// XXH3-128, as 32 hexadecimal digits.
std::string content_hash(std::string_view bytes);

}  // namespace warcast
