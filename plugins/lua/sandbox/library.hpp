// The part of Lua's library that a script may use, made safe and repeatable.
#pragma once

#include <lua.hpp>
#include <string_view>

namespace warcast::lua {

/// Makes globals of that library and of the entries of the table on top, which it pops. They are all
/// read-only, and reading a name that is not there is an error.
void open_globals(lua_State* state);

/// Replaces the functions that could outrun the budget or show an address. The table on top is the library of
/// that name, or "_G".
void guard_library(lua_State* state, std::string_view library);

/// These replace pairs, next and table.sort, whose order in Lua depends on addresses and on the clock. Keys
/// come as numbers, then strings, then booleans, each ascending.
int ordered_pairs(lua_State* state);
int ordered_next(lua_State* state);
int stable_sort(lua_State* state);

}  // namespace warcast::lua
