#include "sandbox/values.hpp"

#include <algorithm>
#include <array>

#include <utf8proc.h>

#include "sandbox/limits.hpp"

namespace warcast::lua {
namespace {

std::string as_utf8(std::string_view bytes) {
    std::string text;
    while (!bytes.empty()) {
        const auto* first = reinterpret_cast<const utf8proc_uint8_t*>(bytes.data());
        utf8proc_int32_t code = 0;
        const utf8proc_ssize_t length = utf8proc_iterate(first, std::ssize(bytes), &code);
        if (length < 0) {
            constexpr utf8proc_int32_t first_printable = 0xA0;
            code = *first < first_printable ? U'\uFFFD' : *first;
        }
        std::array<utf8proc_uint8_t, 4> encoded{};
        text.append(encoded.begin(), encoded.begin() + utf8proc_encode_char(code, encoded.data()));
        bytes.remove_prefix(length < 0 ? 1 : static_cast<std::size_t>(length));
    }
    return text;
}

[[noreturn]] void refuse_number(lua_State* state, int index, std::string_view what, Bounds bounds) {
    const Message given = describe(state, index);
    if (lua_type(state, index) != LUA_TNUMBER) {
        raise(state, msg("{} must be a whole number, not {}", what, given));
    }
    const lua_Number number = lua_tonumber(state, index);
    if (number < static_cast<lua_Number>(bounds.least)) {
        raise(state, msg("{} must be {} or more, not {}", what, bounds.least, given));
    }
    if (number >= static_cast<lua_Number>(bounds.most)) {
        raise(state, msg("{} must be {} or less, not {}", what, bounds.most, given));
    }
    raise(state,
          msg("{} must be a whole number, not {}; divide with // or round with math.floor", what, given));
}

}  // namespace

std::string_view view(lua_State* state, int index) {
    std::size_t size = 0;
    const char* text = lua_type(state, index) == LUA_TSTRING ? lua_tolstring(state, index, &size) : "";
    return {text, size};
}

Message describe(lua_State* state, int index) {
    switch (lua_type(state, index)) {
    case LUA_TSTRING:
        return sdk::verbatim("\"{}\"", key_name(state, index));
    case LUA_TTABLE:
        return msg("a table");
    case LUA_TFUNCTION:
        return msg("a function");
    case LUA_TUSERDATA:
        return msg("a unit");
    case LUA_TLIGHTUSERDATA:
        return msg("an action");
    case LUA_TNONE:
        return std::string("nil");
    default:
        return key_name(state, index);
    }
}

std::string key_name(lua_State* state, int index) {
    const int type = lua_type(state, index);
    if (type != LUA_TSTRING && type != LUA_TNUMBER && type != LUA_TBOOLEAN) {
        return lua_typename(state, type);
    }
    luaL_tolstring(state, index, nullptr);
    std::string name = as_utf8(view(state, -1).substr(0, limits::text_bytes));
    lua_pop(state, 1);
    return name;
}

std::int64_t whole_number(lua_State* state, int index, std::string_view what, Bounds bounds) {
    int whole = 0;
    const std::int64_t number =
        lua_type(state, index) == LUA_TNUMBER ? lua_tointegerx(state, index, &whole) : 0;
    if (whole == 0 || number < bounds.least || number > bounds.most) [[unlikely]] {
        refuse_number(state, index, what, bounds);
    }
    return number;
}

std::string line_of_text(lua_State* state, int index, std::string_view what) {
    if (lua_type(state, index) != LUA_TSTRING) {
        raise(state, msg("{} must be text in quotes, not {}", what, describe(state, index)));
    }
    const std::string_view bytes = view(state, index);
    const auto is_control = [](unsigned char c) { return c < ' ' || c == '\x7F'; };
    if (bytes.size() > limits::text_bytes || std::ranges::any_of(bytes, is_control)) {
        raise(state, msg("{} must be one line of plain text, of at most {} bytes", what, limits::text_bytes));
    }
    return as_utf8(bytes);
}

Names key_names(lua_State* state, int index) {
    index = lua_absindex(state, index);
    Names names;
    for (lua_pushnil(state); lua_next(state, index) != 0; lua_pop(state, 1)) {
        names.push_back(key_name(state, -2));
    }
    std::ranges::sort(names);
    return names;
}

}  // namespace warcast::lua
