// Reading the table that a script returns, with a line for each mistake.
#pragma once

#include <string>
#include <string_view>
#include <tuple>
#include <utility>

#include "sandbox/fault.hpp"

namespace warcast::lua {

/// Where `key =` or `function race.key(` first stands at or after `from`, outside a comment; or npos.
std::size_t find_key(std::string_view source, std::string_view key, std::size_t from = 0);

/// Each member reads the value on top, and raises at a mistake.
class TableReader {
public:
    /// `line` is kept at the line of `source` that sets the key being read, since Lua does not remember it.
    TableReader(lua_State* state, std::string_view source, int& line)
        : state_(state), source_(source), line_(line) {}

    /// Calls `read` with the key's value on top, if the table on top has one.
    template <class Read>
    bool with(const std::string& key, Read read) {
        const std::pair outer(offset_, line_);
        const bool present = lua_getfield(state_, -1, key.c_str()) != LUA_TNIL;
        if (present) {
            move_to(key);
            read();
        }
        lua_pop(state_, 1);
        std::tie(offset_, line_) = outer;
        return present;
    }

    void allow_keys(const Names& allowed);
    void require_function(std::string_view hook);
    bool is_list();
    std::string text(std::string_view what);
    Names list(std::string_view what);

    /// The table's `version`, a number or text; it is empty if there is none.
    std::string version();

protected:
    lua_State* state_;

private:
    void move_to(std::string_view key);

    std::string_view source_;
    int& line_;
    std::size_t offset_ = 0;  ///< in the source, of the key being read
};

}  // namespace warcast::lua
