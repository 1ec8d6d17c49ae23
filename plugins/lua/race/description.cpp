#include "race/description.hpp"

#include <algorithm>

#include <warcast/sdk/race.h>

#include "sandbox/limits.hpp"
#include "sandbox/table_reader.hpp"
#include "sandbox/values.hpp"

namespace warcast::lua {
namespace {

class DescriptionReader : TableReader {
public:
    using TableReader::TableReader;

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
        race_.version = version();
        with("aliases", [&] { race_.aliases = list("aliases"); });
        with("counters", [&] { read_counters(); });
        with("settings", [&] { read_settings(); });
        with("help", [&] { read_help(); });
        return race_;
    }

private:
    template <class Read>
    void require(const std::string& key, std::string_view example, Read read) {
        if (!with(key, read)) {
            raise(state_, msg("the race has no \"{}\"; add it, as in {}", key, example));
        }
    }

    std::int64_t fact(std::string_view what, std::int64_t least) {
        return whole_number(state_, -1, what, {least, limits::fact});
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

    Names fields_{"health", "max_health", "damage"};
    Description race_;
};

}  // namespace

Description read_description(lua_State* state, std::string_view source, int& line) {
    return DescriptionReader(state, source, line).read();
}

}  // namespace warcast::lua
