#include <algorithm>
#include <array>

#include "sandbox/freeze.hpp"
#include "sandbox/library.hpp"
#include "sandbox/sandbox.hpp"
#include "sandbox/values.hpp"

namespace warcast::lua {
namespace {

/// Without metatables and coroutines, no code of a script's runs outside the count of instructions.
constexpr std::array withheld{
    "collectgarbage", "coroutine", "debug",      "dofile", "dump",    "getmetatable", "io",
    "load",           "loadfile",  "loadstring", "os",     "package", "print",        "random",
    "randomseed",     "rawget",    "rawlen",     "rawset", "require", "setmetatable", "warn"};

constexpr std::array libraries{luaL_Reg{"math", luaopen_math}, luaL_Reg{"string", luaopen_string},
                               luaL_Reg{"table", luaopen_table}, luaL_Reg{"utf8", luaopen_utf8}};

bool is_withheld(const std::string& name) { return std::ranges::find(withheld, name) != withheld.end(); }

void refuse_for_race(lua_State* state, const std::string& name) {
    if (name.starts_with("random")) {
        raise(state, msg("a script cannot use math.random; use chance(n, d) or roll(sides)"));
    }
    if (name == "print") {
        raise(state,
              msg("a script cannot print; give a note, as in strike(10, \"why\"), and read the replay"));
    }
    if (is_withheld(name)) {
        raise(state,
              msg("a script cannot use \"{}\": a hook depends on its arguments and its rolls alone", name));
    }
}

void refuse_for_listener(lua_State* state, const std::string& name) {
    if (name == "print") {
        raise(state, msg("a listener cannot print; use say(text)"));
    }
    if (is_withheld(name) || name == "roll" || name == "chance") {
        raise(state, msg("a listener cannot use \"{}\": it depends on its events alone", name));
    }
}

int refuse_unknown_name(lua_State* state) {
    const std::string name = key_name(state, 2);
    const bool of_listener = Sandbox::of(state).of_listener;
    of_listener ? refuse_for_listener(state, name) : refuse_for_race(state, name);
    if (of_listener ? name == "state" || name == "event"
                    : name == "self" || name == "foe" || name == "blow") {
        raise(state, msg("\"{}\" is unknown here; add it to the function's parameters", name));
    }
    const Message cause = msg("the name \"{}\" is unknown", name);
    if (const Names names = key_names(state, 1); closest(name, names)) {
        raise(state, with_advice(cause, name, names));
    }
    raise(state, msg("{}; check its spelling, or declare it above with local", cause));
}

int refuse_global_write(lua_State* state) {
    if (Sandbox::of(state).of_listener) {
        raise(state,
              msg("a listener cannot set the global \"{}\"; declare it with local, or keep it in state",
                  key_name(state, 2)));
    }
    raise(state, msg("a script cannot set the global \"{}\"; declare it with local, or keep it in counters",
                     key_name(state, 2)));
}

int refuse_library_write(lua_State* state) {
    raise(state, msg("Lua's libraries are read-only, so \"{}\" cannot be set", key_name(state, 2)));
}

void seal(lua_State* state, const char* library, lua_CFunction on_write) {
    for (const char* name : withheld) {
        lua_pushnil(state);
        lua_setfield(state, -2, name);
    }
    guard_library(state, library);
    freeze_table(state, on_write, refuse_unknown_name);
}

}  // namespace

void open_globals(lua_State* state) {
    const int extras = lua_gettop(state);
    luaL_requiref(state, "_G", luaopen_base, 0);
    for (const luaL_Reg& library : libraries) {
        luaL_requiref(state, library.name, library.func, 1);
        seal(state, library.name, refuse_library_write);
        lua_pop(state, 1);
    }
    for (lua_pushnil(state); lua_next(state, extras) != 0;) {
        lua_setglobal(state, lua_tostring(state, -2));
    }
    seal(state, "_G", refuse_global_write);
    lua_pop(state, 2);
}

}  // namespace warcast::lua
