// What the event log needs from the file system, beyond SQLite and standard C++.
#pragma once

#include <cstdio>
#include <filesystem>
#include <system_error>

namespace warcast::platform {

/// Makes one folder that only its owner may open. It is no error if the folder exists.
std::error_code make_private_folder(const std::filesystem::path& folder);

/// Opens a temporary file that disappears when it is closed. Returns null, and sets errno, if it cannot.
std::FILE* open_temporary_file();

}  // namespace warcast::platform
