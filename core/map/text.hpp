#pragma once

#include <string>
#include <string_view>

#include <warcast/map/reader.hpp>

namespace warcast {

/// The file through decode_text, in any usual encoding. A NUL follows the result. Throws MapError, which
/// names the file, if it is not text.
std::string_view map_text(const MapFile& file, std::string& storage);

}  // namespace warcast
