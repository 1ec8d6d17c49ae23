#include "race/description.hpp"

#include <algorithm>
#include <cctype>
#include <tuple>

#include <warcast/sdk/race.h>

#include "sandbox/limits.hpp"
#include "sandbox/values.hpp"

namespace warcast::lua {
namespace {

bool is_word_character(char c) { return c == '_' || std::isalnum(static_cast<unsigned char>(c)) != 0; }

/// Where `key =` or `function race.key(` first stands at or after `from`, outside a comment; or npos.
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

class DescriptionReader {
public:
    DescriptionReader(lua_State* state, std::string_view source, int& line)
        : state_(state), source_(source), line_(line) {}

    Description read() {
        if (!lua_istable(state_, -1) || lua_getmetatable(state_, -1) != 0) {
            raise(state_, msg("the file must end by returning its race, as in {}", "return { name = ... }"));
        }
        allow_keys({"name", "aliases", "version", "weapon", "health", "damage", "range", "counters",
                    "settings", "help", "take_turn", "receive_blow", "rest"});
        require("name", "name = \"Elf\"", [&] { race_.name = text("name"); });
        require("health", "health = 100", [&] { race_.health = fact("health", 1); });
        require("damage", "damage = 10", [&] { race_.damage = fact("damage", 0); });
        require("range", "range = {0, 20}", [&] { read_range(); });
        require("take_turn", "take_turn = function(self) return strike(self.damage) end",
                [&] { require_function("take_turn"); });
        race_.receives_blows = with("receive_blow", [&] { require_function("receive_blow"); });
        race_.rests = with("rest", [&] { require_function("rest"); });
        with("weapon", [&] { race_.weapon = text("weapon"); });
        with("version", [&] {
            race_.version = lua_type(state_, -1) == LUA_TNUMBER ? key_name(state_, -1) : text("version");
        });
        with("aliases", [&] { race_.aliases = list("aliases"); });
        with("counters", [&] { read_counters(); });
        with("settings", [&] { read_settings(); });
        with("help", [&] { read_help(); });
        return race_;
    }

private:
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

    template <class Read>
    void require(const std::string& key, std::string_view example, Read read) {
        if (!with(key, read)) {
            raise(state_, msg("the race has no \"{}\"; add it, as in {}", key, example));
        }
    }

    void move_to(std::string_view key) {
        if (const std::size_t at = find_key(source_, key, offset_); at != std::string_view::npos) {
            offset_ = at;
            line_ = 1 + static_cast<int>(std::ranges::count(source_.substr(0, at), '\n'));
        }
    }

    void allow_keys(const Names& allowed) {
        for (const std::string& key : key_names(state_, -1)) {
            if (std::ranges::count(allowed, key) == 0) {
                move_to(key);
                raise(state_, with_advice(msg("the key \"{}\" is unknown", key), key, allowed));
            }
        }
    }

    std::string text(std::string_view what) { return line_of_text(state_, -1, what); }

    std::int64_t fact(std::string_view what, std::int64_t least) {
        return whole_number(state_, -1, what, {least, limits::fact});
    }

    void require_function(std::string_view hook) {
        if (!lua_isfunction(state_, -1)) {
            raise(state_, msg("{} must be a function, not {}", hook, describe(state_, -1)));
        }
    }

    bool is_list() {
        return lua_istable(state_, -1) && key_names(state_, -1).size() == lua_rawlen(state_, -1);
    }

    Names list(std::string_view what) {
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

    void read_range() {
        if (!is_list() || lua_rawlen(state_, -1) != 2) {
            raise(state_, msg("range must be the least and the most metres, such as {}", "{0, 20}"));
        }
        lua_rawgeti(state_, -1, 1);
        race_.min_range = fact("range[1]", 0);
        lua_rawgeti(state_, -2, 2);
        race_.max_range = fact("range[2]", race_.min_range);
        lua_pop(state_, 2);
    }

    void claim(const std::string& field) {
        if (std::ranges::count(fields_, field) > 0) {
            raise(state_, msg("self already has a field \"{}\"; choose another name", field));
        }
        fields_.push_back(field);
    }

    void read_counters() {
        race_.counters = list("counters");
        if (const std::size_t most = std::size(warcast_unit{}.own); race_.counters.size() > most) {
            raise(state_,
                  msg("a race may have up to {} counters, and this has {}", most, race_.counters.size()));
        }
        std::ranges::for_each(race_.counters, [this](const std::string& name) { claim(name); });
    }

    void read_settings() {
        const Names names = lua_istable(state_, -1) ? key_names(state_, -1) : Names();
        const auto read_one = [this](const std::string& name) {
            return with(name, [&] { read_setting(name); });
        };
        if (!lua_istable(state_, -1) || names.size() > limits::settings ||
            !std::ranges::all_of(names, read_one)) {
            raise(state_, msg("settings must be up to {} names with their values, such as {}",
                              limits::settings, "{dodge = 20}"));
        }
    }

    void read_setting(const std::string& name) {
        claim(name);
        Setting& setting = race_.settings.emplace_back(Setting{.name = name});
        if (lua_type(state_, -1) == LUA_TNUMBER) {
            setting.value = fact(name, -limits::fact);
            return;
        }
        if (!lua_istable(state_, -1) || lua_rawlen(state_, -1) == 0) {
            raise(state_, msg("the setting \"{}\" must be a whole number, or a list of choices such as {}",
                              name, R"({"a", "b"})"));
        }
        setting.choices = list(name);
        setting.choices_help.resize(setting.choices.size());
    }

    void read_help() {
        if (!lua_istable(state_, -1)) {
            raise(state_,
                  msg("help must give a sentence for each setting, such as {}", R"({dodge = "..."})"));
        }
        Names names;
        std::ranges::transform(race_.settings, std::back_inserter(names), &Setting::name);
        allow_keys(names);
        for (Setting& setting : race_.settings) {
            with(setting.name, [&] { read_help_of(setting); });
        }
    }

    void read_help_of(Setting& setting) {
        const std::string what = "help." + setting.name;
        if (!lua_istable(state_, -1)) {
            setting.help = text(what);
            return;
        }
        Names keys = setting.choices;
        keys.emplace_back("1");
        allow_keys(keys);
        setting.help = lua_rawgeti(state_, -1, 1) == LUA_TNIL ? "" : text(what);
        lua_pop(state_, 1);
        for (std::size_t place = 0; place < setting.choices.size(); ++place) {
            with(setting.choices[place], [&] { setting.choices_help[place] = text(what); });
        }
    }

    lua_State* state_;
    std::string_view source_;
    int& line_;
    std::size_t offset_ = 0;  ///< in the source, of the key being read
    Names fields_{"health", "max_health", "damage"};
    Description race_;
};

}  // namespace

Description read_description(lua_State* state, std::string_view source, int& line) {
    return DescriptionReader(state, source, line).read();
}

}  // namespace warcast::lua
