#include <algorithm>
#include <array>

#include "sandbox/library.hpp"
#include "sandbox/limits.hpp"
#include "sandbox/pattern_cost.hpp"
#include "sandbox/sandbox.hpp"
#include "sandbox/values.hpp"

namespace warcast::lua {
namespace {

/// Runs the guarded function in the guard's own frame, so that its errors keep their name and line.
int call_guarded(lua_State* state) { return lua_tocfunction(state, lua_upvalueindex(1))(state); }

int call_for(lua_State* state, double instructions) {
    Sandbox::of(state).spend_instructions(instructions);
    return call_guarded(state);
}

void hide_address(lua_State* state, int index) {
    if (lua_istable(state, index) || lua_isfunction(state, index) || lua_isuserdata(state, index) != 0) {
        lua_pushstring(state, luaL_typename(state, index));
        lua_replace(state, index);
    }
}

int guarded_tostring(lua_State* state) {
    hide_address(state, 1);
    return call_guarded(state);
}

int guarded_format(lua_State* state) {
    const std::string_view format = view(state, 1);
    for (std::size_t at = format.find('%'); at != std::string_view::npos; at = format.find('%', at + 1)) {
        at = std::min(format.find_first_not_of("-+ #.0123456789", at + 1), format.size());
        if (format.substr(at).starts_with('p')) {
            raise(state, msg("a script cannot see an address, so string.format has no %p"));
        }
    }
    for (int index = 2; index <= lua_gettop(state); ++index) {
        hide_address(state, index);
    }
    return call_guarded(state);
}

/// Calls the function at that index, and leaves on the stack what pcall would return.
bool try_call(lua_State* state, int function) {
    const bool fine = lua_pcall(state, lua_gettop(state) - function, LUA_MULTRET, 0) == LUA_OK;
    Sandbox::of(state).enforce_limits();
    luaL_checkstack(state, 2, nullptr);
    lua_pushboolean(state, fine ? 1 : 0);
    lua_insert(state, function);
    return fine;
}

int guarded_pcall(lua_State* state) {
    luaL_checkany(state, 1);
    try_call(state, 1);
    return lua_gettop(state);
}

/// The handler runs after the failed call has ended: Lua would run it with the count of instructions off.
int guarded_xpcall(lua_State* state) {
    luaL_checktype(state, 2, LUA_TFUNCTION);
    lua_pushvalue(state, 1);
    lua_copy(state, 2, 1);
    lua_replace(state, 2);
    if (!try_call(state, 2)) {
        lua_pushvalue(state, 1);
        lua_insert(state, -2);
        lua_call(state, 1, 1);
    }
    return lua_gettop(state) - 1;
}

/// The subject and the pattern, and the place to start from if an argument gives one.
Search search_of(lua_State* state, lua_Integer place) {
    luaL_checkstring(state, 1);
    luaL_checkstring(state, 2);
    Search search{.subject = view(state, 1), .pattern = view(state, 2)};
    const lua_Integer length = std::ssize(search.subject);
    search.start =
        static_cast<std::size_t>(std::clamp<lua_Integer>(place < 0 ? length + place : place - 1, 0, length));
    return search;
}

Search with_anchor(Search search) {
    search.anchored = search.pattern.starts_with('^');
    search.pattern.remove_prefix(search.anchored ? 1 : 0);
    return search;
}

/// Counting the steps takes as long as a plain search at its worst, so that is the least that is paid.
int call_matcher(lua_State* state, const Search& search, double other_cost = 0, bool plain = false) {
    const auto cells =
        static_cast<double>(search.subject.size() + 1) * static_cast<double>(search.pattern.size());
    double cost = cells / steps_per_instruction;
    if (!plain && cost <= limits::instructions) {
        cost = std::max(cost, matching_steps(state, search) / steps_per_instruction);
    }
    if (cost + other_cost > limits::instructions) {
        raise(state, msg("this pattern could pass the limit of {} instructions; use fewer repeats or a "
                         "shorter string",
                         limits::instructions));
    }
    return call_for(state, cost + other_cost);
}

int guarded_match(lua_State* state) {
    return call_matcher(state, with_anchor(search_of(state, luaL_optinteger(state, 3, 1))));
}

int guarded_find(lua_State* state) {
    const Search search = with_anchor(search_of(state, luaL_optinteger(state, 3, 1)));
    return call_matcher(state, search, 0, lua_toboolean(state, 4) != 0);
}

int guarded_gmatch(lua_State* state) {
    Search search = search_of(state, luaL_optinteger(state, 3, 1));
    search.every_match = true;
    return call_matcher(state, search);
}

int guarded_gsub(lua_State* state) {
    Search search = with_anchor(search_of(state, 1));
    search.every_match = true;
    // Each match may go through the whole replacement, and yet add nothing to the result.
    const double replacing =
        static_cast<double>(search.subject.size()) * static_cast<double>(view(state, 3).size()) / 4;
    return call_matcher(state, search, replacing);
}

/// Only copies of an empty string are charged, since any others are stopped by the limit on memory.
int guarded_rep(lua_State* state) {
    const bool empty = *luaL_checkstring(state, 1) == '\0' && lua_rawlen(state, 1) == 0;
    return call_for(state, empty ? luaL_checknumber(state, 2) : 0);
}

int guarded_move(lua_State* state) {
    const auto place = [state](int index) { return static_cast<double>(luaL_checkinteger(state, index)); };
    return call_for(state, place(3) - place(2));
}

/// When insert or remove is given a position, it shifts every later element, and is charged for that.
template <int ArgumentsWithPlace>
int guarded_shift(lua_State* state) {
    luaL_checktype(state, 1, LUA_TTABLE);
    const bool shifts = lua_gettop(state) >= ArgumentsWithPlace;
    return call_for(state, shifts ? static_cast<double>(luaL_len(state, 1)) - lua_tonumber(state, 2) : 0);
}

struct Guard {
    std::string_view library;
    const char* name;
    lua_CFunction function;
};

constexpr std::array guards{
    Guard{"_G", "next", ordered_next},          Guard{"_G", "pairs", ordered_pairs},
    Guard{"_G", "pcall", guarded_pcall},        Guard{"_G", "xpcall", guarded_xpcall},
    Guard{"_G", "tostring", guarded_tostring},  Guard{"string", "format", guarded_format},
    Guard{"string", "find", guarded_find},      Guard{"string", "match", guarded_match},
    Guard{"string", "gmatch", guarded_gmatch},  Guard{"string", "gsub", guarded_gsub},
    Guard{"string", "rep", guarded_rep},        Guard{"table", "move", guarded_move},
    Guard{"table", "insert", guarded_shift<3>}, Guard{"table", "remove", guarded_shift<2>},
    Guard{"table", "sort", stable_sort},
};

}  // namespace

void guard_library(lua_State* state, std::string_view library) {
    if (library == "string") {
        lua_getfield(state, -1, "find");
        lua_setfield(state, LUA_REGISTRYINDEX, unguarded_find);
    }
    for (const Guard& guard : guards) {
        if (guard.library == library) {
            lua_getfield(state, -1, guard.name);
            lua_pushcclosure(state, guard.function, 1);
            lua_setfield(state, -2, guard.name);
        }
    }
}

}  // namespace warcast::lua
