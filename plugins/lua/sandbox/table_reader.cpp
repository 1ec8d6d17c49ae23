#include "sandbox/table_reader.hpp"

#include <algorithm>
#include <cctype>

#include "sandbox/limits.hpp"
#include "sandbox/values.hpp"

namespace warcast::lua {
namespace {

bool is_word_character(char c) { return c == '_' || std::isalnum(static_cast<unsigned char>(c)) != 0; }

}  // namespace

std::size_t find_key(std::string_view source, std::string_view key, std::size_t from) {
    constexpr int most_tries = 200;
    std::size_t at = source.find(key, from);
    for (int tries = 0; at != std::string_view::npos && tries < most_tries; ++tries) {
        const std::string_view before = source.substr(0, at).substr(source.rfind('\n', at) + 1);
        std::string_view after = source.substr(at + key.size());
        after.remove_prefix(std::min(after.find_first_not_of(" \t\"']"), after.size()));
        const bool set = (after.starts_with('=') && !after.starts_with("==")) ||
                         (after.starts_with('(') && (before.ends_with('.') || before.ends_with(':')));
        if (set && (before.empty() || !is_word_character(before.back())) && !before.ends_with("self.") &&
            !before.ends_with("local ") && before.find("--") == std::string_view::npos) {
            return at;
        }
        at = source.find(key, at + 1);
    }
    return std::string_view::npos;
}

void TableReader::move_to(std::string_view key) {
    if (const std::size_t at = find_key(source_, key, offset_); at != std::string_view::npos) {
        offset_ = at;
        line_ = 1 + static_cast<int>(std::ranges::count(source_.substr(0, at), '\n'));
    }
}

void TableReader::allow_keys(const Names& allowed) {
    for (const std::string& key : key_names(state_, -1)) {
        if (std::ranges::count(allowed, key) == 0) {
            move_to(key);
            raise(state_, with_advice(msg("the key \"{}\" is unknown", key), key, allowed));
        }
    }
}

void TableReader::require_function(std::string_view hook) {
    if (!lua_isfunction(state_, -1)) {
        raise(state_, msg("{} must be a function, not {}", hook, describe(state_, -1)));
    }
}

bool TableReader::is_list() {
    return lua_istable(state_, -1) && key_names(state_, -1).size() == lua_rawlen(state_, -1);
}

std::string TableReader::text(std::string_view what) { return line_of_text(state_, -1, what); }

Names TableReader::list(std::string_view what) {
    if (!is_list() || lua_rawlen(state_, -1) > limits::settings) {
        raise(state_, msg("the value of {} must be a list of up to {} names in quotes, such as {}", what,
                          limits::settings, R"({"a", "b"})"));
    }
    Names names(static_cast<std::size_t>(lua_rawlen(state_, -1)));
    for (lua_Integer place = 0; std::string& name : names) {
        lua_rawgeti(state_, -1, ++place);
        name = text(std::string(what) + "[" + std::to_string(place) + "]");
        lua_pop(state_, 1);
    }
    return names;
}

std::string TableReader::version() {
    std::string given;
    with("version",
         [&] { given = lua_type(state_, -1) == LUA_TNUMBER ? key_name(state_, -1) : text("version"); });
    return given;
}

}  // namespace warcast::lua
