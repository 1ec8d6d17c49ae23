// Events as Lua's tables, and Lua's values as a result.
#pragma once

#include <lua.hpp>

#include <warcast/sdk/listener.h>

namespace warcast::lua {

/// Each pushes a new table, which the script may keep.
void push_run(lua_State* state, const warcast_run& run);
void push_event(lua_State* state, const warcast_event& event);

/// Gives the value on top to the host. Raises unless it is plain data.
void put_result(lua_State* state, warcast_listening* host);

}  // namespace warcast::lua
