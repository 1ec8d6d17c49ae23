// The files of shared libraries. Boost.DLL loads them.
#pragma once

#include <cstdint>
#include <istream>
#include <string>

namespace warcast::platform {

/// With its dot, such as ".so".
std::string library_extension();

/// What Boost.DLL should pass to the system's loader.
unsigned library_load_flags();

enum class LibraryFlaw : std::uint8_t { none, not_a_library, other_machine, truncated };

/// Finds what would crash the system's loader, or what that would explain badly. The file has `size` bytes.
LibraryFlaw inspect_library(std::istream& file, std::uintmax_t size);

}  // namespace warcast::platform
