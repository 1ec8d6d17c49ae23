#pragma once

#include <string>
#include <string_view>

#include <warcast/map/reader.hpp>

namespace warcast::reading {

/// Any text file as UTF-8 with composed accents, with no byte order mark or invisible characters, and with CR
/// and LF as its only line endings. It lies in the file's own bytes or in `storage`, and a NUL follows it.
/// Throws MapError if the file is not text.
std::string_view decode(const MapFile& file, std::string& storage);

}  // namespace warcast::reading
