// For the host's own use, in reading a plugin's tables.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

#include <warcast/base/error.hpp>

/// The size of a struct up to and including one member.
#define WARCAST_SIZE_THROUGH(Struct, member) (offsetof(Struct, member) + sizeof(decltype(Struct::member)))

namespace warcast {

inline std::string text_or_empty(const char* text) { return text == nullptr ? "" : text; }

/// Reads "FILE:LINE: cause", or "FILE: cause" for line 0. Message::fault() gives those parts back.
PluginError plugin_error(const std::filesystem::path& file, std::int64_t line, const Message& cause);

}  // namespace warcast
