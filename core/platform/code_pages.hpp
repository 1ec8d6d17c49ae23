// The system's converter of text encodings.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace warcast::platform {

enum class CodePage : std::uint8_t { utf16_little_endian, utf16_big_endian, windows_1252 };

/// Gives nothing if the bytes are not text in that code page. Throws std::system_error if the system lacks
/// the code page.
std::optional<std::string> to_utf8(std::string_view bytes, CodePage from);

}  // namespace warcast::platform
