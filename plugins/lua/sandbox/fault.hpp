// Raising an error in a script, and putting it into words.
#pragma once

#include <lua.hpp>
#include <string>
#include <string_view>
#include <vector>

#include <warcast/sdk/bundled/spelling.hpp>
#include <warcast/sdk/message.hpp>

namespace warcast::lua {

using bundled::closest;
using sdk::Message;
using sdk::msg;
using Names = std::vector<std::string>;

/// What Lua puts before the line's number in its errors.
inline constexpr std::string_view chunk_name = "script";

struct Fault {
    int line = 0;  ///< 0 if there is none
    std::string cause;

    /// Reads an error of Lua's, and adds the likely mend to the commonest.
    static Fault parse(std::string_view error);

    /// As the host wants it: "LINE: cause".
    [[nodiscard]] std::string text() const { return line > 0 ? std::to_string(line) + ": " + cause : cause; }
};

/// The line that the script is running, or 0.
int current_line(lua_State* state);

void push_error(lua_State* state, int line, const Message& cause);
[[noreturn]] void raise(lua_State* state, const Message& cause);
[[noreturn]] void raise_at(lua_State* state, int line, const Message& cause);

/// The cause, followed by the name that `word` is nearest to, or else by all of them.
Message with_advice(const Message& cause, std::string_view word, const Names& names);

}  // namespace warcast::lua
