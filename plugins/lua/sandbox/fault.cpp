#include "sandbox/fault.hpp"

#include <algorithm>
#include <array>
#include <cctype>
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

/// The optimal string alignment distance, whatever the case.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    const auto same = [&](std::size_t i, std::size_t j) {
        return std::tolower(static_cast<unsigned char>(a[i - 1])) ==
               std::tolower(static_cast<unsigned char>(b[j - 1]));
    };
    std::vector edits(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            std::size_t& fewest = edits[i][j] = i + j;
            if (i > 0 && j > 0) {
                fewest = std::min(std::min(edits[i - 1][j], edits[i][j - 1]) + 1,
                                  edits[i - 1][j - 1] + (same(i, j) ? 0 : 1));
            }
            if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j)) {
                fewest = std::min(fewest, edits[i - 2][j - 2] + 1);
            }
        }
    }
    return edits.back().back();
}

}  // namespace

Fault Fault::parse(std::string_view error) {
    int line = 0;
    // An error that a script caught and raised again has two places, and the inner one is the cause's.
    while (error.starts_with(std::string(chunk_name) + ":")) {
        const std::string_view rest(
            std::from_chars(error.begin() + chunk_name.size() + 1, error.end(), line).ptr, error.end());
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

std::string closest(std::string_view word, const Names& names) {
    constexpr std::size_t longest_word = 64;
    std::string best;
    std::size_t fewest = 4;
    for (const std::string& name : names) {
        const std::size_t length = std::max(word.size(), name.size());
        const std::size_t edits = length > longest_word ? fewest : edit_distance(word, name);
        if (edits < fewest && 3 * edits <= length + 1) {
            fewest = edits;
            best = name;
        }
    }
    return best;
}

Message with_advice(const Message& cause, std::string_view word, const Names& names) {
    if (const std::string likely = closest(word, names); !likely.empty()) {
        return msg("{}; did you mean {}?", cause, likely);
    }
    return names.empty() ? cause : msg("{}; use one of these: {}", cause, sdk::joined(names, " / "));
}

}  // namespace warcast::lua
