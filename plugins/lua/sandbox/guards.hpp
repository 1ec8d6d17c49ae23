// Lua's library functions that could outrun the budget or show an address, made safe.
#pragma once

#include <lua.hpp>
#include <string_view>

namespace warcast::lua {

/// Replaces such functions in the table on top, which is the library of that name, or "_G".
void guard_library(lua_State* state, std::string_view library);

}  // namespace warcast::lua
