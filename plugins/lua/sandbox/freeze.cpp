#include "sandbox/freeze.hpp"

#include <bit>
#include <cstdint>
#include <unordered_set>

#include "sandbox/sandbox.hpp"
#include "sandbox/values.hpp"

namespace warcast::lua {
namespace {

int refuse_table_write(lua_State* state) {
    if (Sandbox::of(state).of_listener) {
        raise(state, msg("a table made outside a hook is read-only, so \"{}\" cannot be set; keep what "
                         "changes in state",
                         key_name(state, 2)));
    }
    raise(state,
          msg("a table made outside a hook is read-only, so \"{}\" cannot be set; keep what changes in "
              "counters",
              key_name(state, 2)));
}

int frozen_length(lua_State* state) {
    push_entries(state, 1);
    lua_len(state, -1);
    return 1;
}

/// Compares the top two values. Unlike ==, it tells 1 from 1.0, and takes a NaN for itself.
bool identical(lua_State* state) {
    if (lua_type(state, -1) != LUA_TNUMBER || lua_type(state, -2) != LUA_TNUMBER) {
        return lua_rawequal(state, -1, -2) != 0;
    }
    const auto bits = [state](int index) {
        return lua_isinteger(state, index) != 0
                   ? std::pair(true, lua_tointeger(state, index))
                   : std::pair(false, std::bit_cast<lua_Integer>(lua_tonumber(state, index)));
    };
    return bits(-1) == bits(-2);
}

/// The tables and functions that are yet to be visited, in a Lua table, since they may nest to any depth.
class Worklist {
public:
    explicit Worklist(lua_State* state) : state_(state) {
        lua_newtable(state);
        list_ = lua_gettop(state);
    }

    void add(int index) {
        if ((lua_istable(state_, index) || lua_isfunction(state_, index)) &&
            is_new(lua_topointer(state_, index))) {
            lua_pushvalue(state_, index);
            lua_rawseti(state_, list_, ++size_);
        }
    }

    bool is_new(const void* identity) { return seen_.insert(identity).second; }

    bool push_next() {
        if (size_ == 0) {
            return false;
        }
        lua_rawgeti(state_, list_, size_--);
        return true;
    }

private:
    lua_State* state_;
    int list_ = 0;
    lua_Integer size_ = 0;
    std::unordered_set<const void*> seen_;
};

void visit_table(lua_State* state, Worklist& work) {
    // A script cannot set a metatable, so a table that has one is a library's, and frozen already.
    if (lua_getmetatable(state, -1) != 0) {
        lua_pop(state, 1);
        return;
    }
    for (lua_pushnil(state); lua_next(state, -2) != 0; lua_pop(state, 1)) {
        work.add(-1);
        work.add(-2);
    }
    freeze_table(state, refuse_table_write);
}

}  // namespace

void freeze_table(lua_State* state, lua_CFunction on_write, lua_CFunction on_missing) {
    const int table = lua_gettop(state);
    lua_createtable(state, 0, 3);
    lua_createtable(state, 0, 0);
    const int hidden = lua_gettop(state);
    for (lua_pushnil(state); lua_next(state, table) != 0;) {
        lua_pushvalue(state, -2);
        lua_insert(state, -2);
        lua_rawset(state, hidden);
        lua_pushvalue(state, -1);
        lua_pushnil(state);
        lua_rawset(state, table);
    }
    if (on_missing != nullptr) {
        lua_createtable(state, 0, 1);
        lua_pushcfunction(state, on_missing);
        lua_setfield(state, -2, "__index");
        lua_setmetatable(state, hidden);
    }
    lua_setfield(state, -2, "__index");
    lua_pushcfunction(state, on_write);
    lua_setfield(state, -2, "__newindex");
    lua_pushcfunction(state, frozen_length);
    lua_setfield(state, -2, "__len");
    lua_setmetatable(state, table);
}

void push_entries(lua_State* state, int index) {
    if (luaL_callmeta(state, index, "entries") != 0) {
        return;
    }
    luaL_checktype(state, index, LUA_TTABLE);
    if (luaL_getmetafield(state, index, "__index") == LUA_TNIL) {
        lua_pushvalue(state, index);
    }
}

void Upvalues::freeze_from(lua_State* state) {
    Worklist work(state);
    for (work.add(-2); work.push_next(); lua_pop(state, 1)) {
        if (lua_istable(state, -1)) {
            visit_table(state, work);
            continue;
        }
        for (int place = 1; lua_getupvalue(state, -1, place) != nullptr; ++place) {
            const bool in_c = lua_iscfunction(state, -2) != 0;
            // The only upvalue of a guarded library function is the function that it guards.
            if (in_c && lua_iscfunction(state, -1) == 0) {
                raise(state, msg("an iterator cannot be kept outside a hook; make it where it is used"));
            }
            if (in_c || !work.is_new(lua_upvalueid(state, -2, place))) {
                lua_pop(state, 1);
                continue;
            }
            work.add(-1);
            const int value = luaL_ref(state, LUA_REGISTRYINDEX);
            lua_pushvalue(state, -1);
            upvalues_.push_back({luaL_ref(state, LUA_REGISTRYINDEX), place, value});
        }
    }
    lua_pop(state, 2);
}

std::optional<std::string> Upvalues::changed(lua_State* state) const {
    for (const Upvalue& upvalue : upvalues_) {
        lua_rawgeti(state, LUA_REGISTRYINDEX, upvalue.function);
        const char* name = lua_getupvalue(state, -1, upvalue.place);
        lua_rawgeti(state, LUA_REGISTRYINDEX, upvalue.value);
        const bool same = identical(state);
        lua_pop(state, 3);
        if (!same) {
            return name;
        }
    }
    return std::nullopt;
}

void Upvalues::restore(lua_State* state) const {
    for (const Upvalue& upvalue : upvalues_) {
        lua_rawgeti(state, LUA_REGISTRYINDEX, upvalue.function);
        lua_rawgeti(state, LUA_REGISTRYINDEX, upvalue.value);
        lua_setupvalue(state, -2, upvalue.place);
        lua_pop(state, 1);
    }
}

}  // namespace warcast::lua
