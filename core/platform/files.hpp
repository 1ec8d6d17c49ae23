// What the standard library cannot tell about files.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <system_error>

namespace warcast::platform {

/// The character between the folders of a list such as PATH.
char folder_list_separator();

/// The size of an open file, or nothing if it is a pipe, a terminal or a device.
std::optional<std::uint64_t> regular_file_size(std::FILE* file);

/// Why this user may not write to the file or folder. It is no error if they may.
std::error_code check_writable(const std::filesystem::path& path);

}  // namespace warcast::platform
