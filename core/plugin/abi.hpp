// For the host's own use, in reading a plugin's tables.
#pragma once

#include <cstddef>
#include <string>

/// The size of a struct up to and including one member.
#define WARCAST_SIZE_THROUGH(Struct, member) (offsetof(Struct, member) + sizeof(decltype(Struct::member)))

namespace warcast {

inline std::string text_or_empty(const char* text) { return text == nullptr ? "" : text; }

}  // namespace warcast
