#pragma once

#include <cstdint>

#include "sandbox/fault.hpp"

namespace warcast::lua {

struct Setting {
    std::string name;
    std::string help;
    std::int64_t value = 0;
    Names choices;       ///< empty for a number
    Names choices_help;  ///< one for each choice
};

/// What the table that a script returns says, apart from the code of its hooks.
struct Description {
    std::string name;
    std::string weapon;
    std::string version;
    Names aliases;
    std::int64_t health = 0;
    std::int64_t damage = 0;
    std::int64_t min_range = 0;
    std::int64_t max_range = 0;
    Names counters;
    std::vector<Setting> settings;  ///< by name
    bool receives_blows = false;
    bool rests = false;
};

/// Reads the table on top, and raises at a mistake. `line` is kept at the line of `source` that sets the key
/// being read, since Lua does not remember it.
Description read_description(lua_State* state, std::string_view source, int& line);

}  // namespace warcast::lua
