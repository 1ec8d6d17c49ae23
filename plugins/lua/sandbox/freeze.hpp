// What a script made while it loaded must not change, or one call could leave something for the next.
#pragma once

#include <lua.hpp>
#include <optional>
#include <string>
#include <vector>

namespace warcast::lua {

/// Makes the table on top read-only: its entries move to a hidden table, which it reads through.
/// `on_write` raises the error. `on_missing`, if there is one, is called with the hidden table and the key.
void freeze_table(lua_State* state, lua_CFunction on_write, lua_CFunction on_missing = nullptr);

/// Pushes a table with the entries of a table, frozen or not, or of a unit, for lua_next to read.
void push_entries(lua_State* state, int index);

/// The variables that a script's functions share. Lua cannot make them read-only, so they are watched.
class Upvalues {
public:
    /// Freezes every table that the value on top leads to, pops it, and notes every upvalue on the way.
    /// Raises if it meets an iterator, which keeps a place that cannot be watched.
    void freeze_from(lua_State* state);

    /// The name of a variable that no longer has its first value.
    std::optional<std::string> changed(lua_State* state) const;

    void restore(lua_State* state) const;

    [[nodiscard]] std::size_t size() const { return upvalues_.size(); }

private:
    struct Upvalue {
        int function;  ///< in the registry
        int place;
        int value;  ///< in the registry
    };

    std::vector<Upvalue> upvalues_;
};

}  // namespace warcast::lua
