// Reading a script's values, with an error that says what was wanted.
#pragma once

#include <cstdint>
#include <limits>

#include "sandbox/fault.hpp"

namespace warcast::lua {

struct Bounds {
    std::int64_t least = std::numeric_limits<std::int64_t>::min();
    std::int64_t most = std::numeric_limits<std::int64_t>::max();
};

/// The bytes of a string. They are empty for any other kind of value.
std::string_view view(lua_State* state, int index);

/// A value as an error shows it, which is never by its address.
Message describe(lua_State* state, int index);

/// A key as an error shows it.
std::string key_name(lua_State* state, int index);

/// Takes 15.0, but neither 7.5 nor "15". `what` names the value in an error.
std::int64_t whole_number(lua_State* state, int index, std::string_view what, Bounds bounds = {});

/// One short line, in UTF-8. Bytes that are not UTF-8 are taken for Latin-1.
std::string line_of_text(lua_State* state, int index, std::string_view what);

/// The keys of a table, in order.
Names key_names(lua_State* state, int index);

}  // namespace warcast::lua
