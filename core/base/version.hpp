#pragma once

#include <string_view>

namespace warcast {

/// The library's own version, such as "1.0.0".
std::string_view version();

}  // namespace warcast
