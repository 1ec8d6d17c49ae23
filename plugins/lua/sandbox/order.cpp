#include <algorithm>
#include <numeric>
#include <vector>

#include "sandbox/freeze.hpp"
#include "sandbox/library.hpp"
#include "sandbox/sandbox.hpp"
#include "sandbox/values.hpp"

namespace warcast::lua {
namespace {

int key_rank(lua_State* state, int index) {
    switch (lua_type(state, index)) {
    case LUA_TNUMBER:
        return 0;
    case LUA_TSTRING:
        return 1;
    case LUA_TBOOLEAN:
        return 2 + lua_toboolean(state, index);
    default:
        raise(state, msg("only keys that are numbers, strings or booleans have an order for pairs and next"));
    }
}

bool key_before(lua_State* state, int a, int b) {
    const int rank = key_rank(state, a);
    if (const int other = key_rank(state, b); rank != other) {
        return rank < other;
    }
    return rank == 0 ? lua_compare(state, a, b, LUA_OPLT) != 0 : view(state, a) < view(state, b);
}

/// Sorts the list at `list` into the table at `target`. `before` compares the top two values. It is a merge
/// sort, since the standard sorts may leave their range when a script's comparison contradicts itself.
template <class Before>
void merge_sort(lua_State* state, int list, lua_Integer size, int target, Before before) {
    std::vector<lua_Integer> places(static_cast<std::size_t>(size));
    std::iota(places.begin(), places.end(), 1);
    std::vector<lua_Integer> merged(places.size());
    const auto compare = [&](lua_Integer a, lua_Integer b) {
        lua_rawgeti(state, list, a);
        lua_rawgeti(state, list, b);
        Sandbox::of(state).spend_instructions(1 + (static_cast<double>(view(state, -1).size()) / 8));
        const bool result = before();
        lua_pop(state, 2);
        return result;
    };
    for (lua_Integer width = 1; width < size; width *= 2, places.swap(merged)) {
        const auto at = [&](lua_Integer place) { return places.begin() + std::min(place, size); };
        for (lua_Integer low = 0; low < size; low += 2 * width) {
            std::merge(at(low), at(low + width), at(low + width), at(low + (2 * width)), merged.begin() + low,
                       compare);
        }
    }
    for (lua_Integer next = 0; const lua_Integer place : places) {
        lua_rawgeti(state, list, place);
        lua_seti(state, target, ++next);
    }
}

/// Its upvalues are the entries, their sorted keys, and how many it has given.
int next_pair(lua_State* state) {
    lua_Integer place = lua_tointeger(state, lua_upvalueindex(3));
    while (lua_rawgeti(state, lua_upvalueindex(2), ++place) != LUA_TNIL) {
        lua_pushinteger(state, place);
        lua_replace(state, lua_upvalueindex(3));
        lua_pushvalue(state, -1);
        if (lua_rawget(state, lua_upvalueindex(1)) != LUA_TNIL) {
            return 2;
        }
        lua_pop(state, 2);
    }
    return 1;
}

}  // namespace

int ordered_pairs(lua_State* state) {
    constexpr int entries = 2;
    constexpr int sorted = 3;
    constexpr int keys = 4;
    lua_settop(state, 1);
    push_entries(state, 1);
    lua_newtable(state);
    lua_newtable(state);
    lua_Integer size = 0;
    for (lua_pushnil(state); lua_next(state, entries) != 0; lua_pop(state, 1)) {
        lua_pushvalue(state, -2);
        lua_rawseti(state, keys, ++size);
    }
    merge_sort(state, keys, size, sorted, [state] { return key_before(state, -2, -1); });
    lua_settop(state, sorted);
    lua_pushinteger(state, 0);
    lua_pushcclosure(state, next_pair, 3);
    lua_pushvalue(state, 1);
    return 2;
}

int ordered_next(lua_State* state) {
    constexpr int last = 2;
    constexpr int entries = 3;
    constexpr int least = 4;
    lua_settop(state, last);
    push_entries(state, 1);
    lua_pushnil(state);
    for (lua_pushnil(state); lua_next(state, entries) != 0;) {
        lua_pop(state, 1);
        Sandbox::of(state).spend_instructions(1);
        if ((lua_isnil(state, last) || key_before(state, last, -1)) &&
            (lua_isnil(state, least) || key_before(state, -1, least))) {
            lua_copy(state, -1, least);
        }
    }
    lua_pushvalue(state, least);
    return lua_rawget(state, entries) == LUA_TNIL ? 1 : 2;
}

int stable_sort(lua_State* state) {
    constexpr int comparison = 2;
    constexpr int copy = 3;
    luaL_checktype(state, 1, LUA_TTABLE);
    lua_settop(state, comparison);
    const lua_Integer size = luaL_len(state, 1);
    Sandbox::of(state).spend_instructions(static_cast<double>(size));
    Sandbox::of(state).spend_memory(2 * sizeof size * static_cast<std::size_t>(size));
    lua_newtable(state);
    for (lua_Integer place = 1; place <= size; ++place) {
        lua_geti(state, 1, place);
        lua_rawseti(state, copy, place);
    }
    merge_sort(state, copy, size, 1, [state] {
        if (lua_isnil(state, comparison)) {
            return lua_compare(state, -2, -1, LUA_OPLT) != 0;
        }
        lua_pushvalue(state, comparison);
        lua_pushvalue(state, -3);
        lua_pushvalue(state, -3);
        lua_call(state, 2, 1);
        const bool before = lua_toboolean(state, -1) != 0;
        lua_pop(state, 1);
        return before;
    });
    return 0;
}

}  // namespace warcast::lua
