#include "sandbox/fault.hpp"

#include <array>
#include <charconv>
#include <cstdlib>

namespace warcast::lua {
namespace {

using sdk::translatable;

/// Lua's own words, listed so that the catalogue has them.
[[maybe_unused]] constexpr std::array lua_errors{
    translatable("attempt to perform arithmetic on a {} value"),
    translatable("attempt to perform arithmetic on a {} value ({})"),
    translatable("attempt to index a {} value"),
    translatable("attempt to index a {} value ({})"),
    translatable("attempt to call a {} value"),
    translatable("attempt to call a {} value ({})"),
    translatable("attempt to concatenate a {} value"),
    translatable("attempt to concatenate a {} value ({})"),
    translatable("attempt to compare {} with {}"),
    translatable("attempt to compare two {} values"),
    translatable("attempt to divide by zero"),
    translatable("attempt to perform 'n%%0'"),
    translatable("attempt to assign to const variable '{}'"),
    translatable("number has no integer representation"),
    translatable("bad argument #{} to '{}' ({})"),
    translatable("{} expected, got {}"),
    translatable("field '{}'"),
    translatable("upvalue '{}'"),
    translatable("assertion failed!"),
    translatable("stack overflow"),
    translatable("syntax error near {}"),
    translatable("unexpected symbol near {}"),
    translatable("unfinished string near {}"),
    translatable("malformed number near {}"),
    translatable("{} expected near {}"),
    translatable("{} expected (to close {} at line {}) near {}"),
};

Message with_mend(std::string_view cause) {
    const auto has = [cause](std::string_view words) { return cause.find(words) != std::string_view::npos; };
    if (cause.starts_with("'}' expected")) {
        return msg("{}; is a comma missing before it?", cause);
    }
    if (has("expected near '='")) {
        return msg("{}; to compare, write ==", cause);
    }
    if (cause.ends_with("near '!'")) {
        return msg("{}; Lua writes != as ~=, and ! as not", cause);
    }
    if (cause.starts_with("syntax error near '+'") || cause.starts_with("syntax error near '-'")) {
        return msg("{}; Lua has no += or -=, so write x = x + 1", cause);
    }
    if (cause.starts_with("attempt to") && has(" a nil value")) {
        return msg("{}; check its spelling, and that it was given a value", cause);
    }
    return cause;
}

}  // namespace

Fault Fault::parse(std::string_view error) {
    int line = 0;
    // An error that a script caught and raised again has two places, and the inner one is the cause's.
    while (error.starts_with(std::string(chunk_name) + ":")) {
        const char* end = error.data() + error.size();
        const std::string_view rest(std::from_chars(error.data() + chunk_name.size() + 1, end, line).ptr,
                                    end);
        if (!rest.starts_with(": ")) {
            break;
        }
        error = rest.substr(2);
    }
    constexpr std::size_t longest_cause = 1000;
    return {line, with_mend(error.substr(0, longest_cause)).english()};
}

int current_line(lua_State* state) {
    lua_Debug frame{};
    for (int level = 0; lua_getstack(state, level, &frame) != 0; ++level) {
        if (lua_getinfo(state, "l", &frame); frame.currentline > 0) {
            return frame.currentline;
        }
    }
    return 0;
}

void raise(lua_State* state, const Message& cause) { raise_at(state, current_line(state), cause); }

void push_error(lua_State* state, int line, const Message& cause) {
    lua_pushfstring(state, "%s:%d: %s", std::string(chunk_name).c_str(), line, cause.english().c_str());
}

void raise_at(lua_State* state, int line, const Message& cause) {
    push_error(state, line, cause);
    lua_error(state);
    std::abort();  // lua_error throws, but is not declared so
}

Message with_advice(const Message& cause, std::string_view word, const Names& names) {
    if (const auto likely = closest(word, names)) {
        return msg("{}; did you mean {}?", cause, *likely);
    }
    return names.empty() ? cause : msg("{}; use one of these: {}", cause, sdk::joined(names, " / "));
}

}  // namespace warcast::lua
