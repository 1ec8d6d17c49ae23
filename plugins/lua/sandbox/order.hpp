// pairs, next and table.sort, in an order that is the same on every run. Lua's own depend on addresses and on
// the clock. Keys come as numbers, then strings, then booleans, each ascending; the sort is stable.
#pragma once

#include <lua.hpp>

namespace warcast::lua {

int ordered_pairs(lua_State* state);
int ordered_next(lua_State* state);
int stable_sort(lua_State* state);

}  // namespace warcast::lua
