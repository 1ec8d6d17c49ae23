#pragma once

#include <lua.hpp>

namespace warcast::lua {

/// Gives the state the harmless part of Lua's library, and the entries of the table on top, which it pops.
/// All of it is read-only, and to read a name that is not there is an error.
void open_globals(lua_State* state);

}  // namespace warcast::lua
