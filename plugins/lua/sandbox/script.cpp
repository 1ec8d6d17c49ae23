#include "sandbox/script.hpp"

#include <algorithm>

namespace warcast::lua {

void run_file(lua_State* state, std::string_view source) {
    if (source.starts_with(LUA_SIGNATURE[0])) {
        raise(state, msg("the file is bytecode, and a script must be text"));
    }
    if (source.starts_with("\xFF\xFE") || source.starts_with("\xFE\xFF")) {
        raise(state, msg("the file is in UTF-16; save it as UTF-8"));
    }
    if (source.starts_with("#!")) {  // Its line break stays, so that errors name the right line.
        source.remove_prefix(std::min(source.find('\n'), source.size()));
    }
    const std::string name = std::string("=").append(chunk_name);
    if (luaL_loadbufferx(state, source.data(), source.size(), name.c_str(), "t") != LUA_OK) {
        lua_error(state);
    }
    lua_call(state, 0, 1);
}

}  // namespace warcast::lua
