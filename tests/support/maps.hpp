#pragma once

#include <string>

#include <warcast/map/reader.hpp>

#include "support/rosters.hpp"

namespace warcast::testing {

/// It is won along 1, 2, 3, 4, with 76 warriors in 25 days.
inline constexpr const char* reconquest = R"(4
1 100 Wrives propio
2 30 Reralopes aliado
3 40 Nortaichian enemigo
4 60 Nortaichian enemigo
1 -> 4
1 2 10
1 3 20
2 3 5
3 4 7
)";

inline Map map_of(const std::string& text) { return read_map({"map.txt", text}, everyone()).map; }

}  // namespace warcast::testing
