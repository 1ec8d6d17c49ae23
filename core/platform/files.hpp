// What the standard library cannot do with files, or does differently on each system.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <system_error>

namespace warcast::platform {

/// The character between the folders of a list such as PATH.
char folder_list_separator();

/// Gives the value of a variable of the environment.
using Variables = std::function<std::string(const std::string&)>;

/// Where programs keep the user's data. It is a relative path if the variables do not say.
std::filesystem::path data_folder(const Variables& variable);

/// These three return null, and set errno, if they fail. EBUSY means that another program holds the file.
std::FILE* open_to_read(const std::filesystem::path& path);
std::FILE* create_file(const std::filesystem::path& path);  ///< The file must not exist.
std::FILE* open_temporary_file();                           ///< The file disappears when it is closed.

/// Makes one folder that only its owner may open. It is no error if the folder exists.
std::error_code make_private_folder(const std::filesystem::path& folder);

/// The size of an open file, or nothing if it is a pipe, a terminal or a device.
std::optional<std::uint64_t> regular_file_size(std::FILE* file);

/// Why this user may not write to the file or folder. It is no error if they may.
std::error_code check_writable(const std::filesystem::path& path);

}  // namespace warcast::platform
