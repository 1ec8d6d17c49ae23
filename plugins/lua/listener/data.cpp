#include "listener/data.hpp"

#include <algorithm>
#include <string>
#include <tuple>
#include <vector>

#include "sandbox/freeze.hpp"
#include "sandbox/limits.hpp"
#include "sandbox/values.hpp"

namespace warcast::lua {
namespace {

void set_text(lua_State* state, const char* key, const char* text) {
    lua_pushstring(state, text);
    lua_setfield(state, -2, key);
}

void set_integer(lua_State* state, const char* key, lua_Integer number) {
    lua_pushinteger(state, number);
    lua_setfield(state, -2, key);
}

void push_field(lua_State* state, const warcast_value& value);

/// Pushes a table of `first` and the values after it, with room for `more` names.
void push_items(lua_State* state, const warcast_value* first, bool as_list, int more = 0) {
    int count = 0;
    for (const warcast_value* item = first; item != nullptr; item = item->next) {
        ++count;
    }
    luaL_checkstack(state, 3, nullptr);
    lua_createtable(state, as_list ? count : 0, as_list ? 0 : count + more);
    lua_Integer place = 0;
    for (const warcast_value* item = first; item != nullptr; item = item->next) {
        push_field(state, *item);
        as_list ? lua_rawseti(state, -2, ++place) : lua_setfield(state, -2, item->name);
    }
}

void push_field(lua_State* state, const warcast_value& value) {
    switch (value.type) {
    case WARCAST_VALUE_BOOLEAN:
        return lua_pushboolean(state, value.integer != 0 ? 1 : 0);
    case WARCAST_VALUE_INTEGER:
        return lua_pushinteger(state, value.integer);
    case WARCAST_VALUE_NUMBER:
        return lua_pushnumber(state, value.number);
    case WARCAST_VALUE_TEXT:
        return static_cast<void>(lua_pushstring(state, value.text));
    case WARCAST_VALUE_LIST:
    case WARCAST_VALUE_TABLE:
        return push_items(state, value.first, value.type == WARCAST_VALUE_LIST);
    default:
        return lua_pushnil(state);
    }
}

/// A key in a table of the result. Lua keeps no order of keys, so they are sorted by group, number and name.
/// Names that hold text come before the other names, which makes a record's label its first column.
struct ResultKey {
    enum class Group : std::uint8_t { number, name_of_text, other_name };

    Group group = Group::number;
    lua_Number number = 0;
    std::string name;
    lua_Integer place = 0;  ///< of its value, in a list of the table's values

    friend bool operator<(const ResultKey& a, const ResultKey& b) {
        return std::tie(a.group, a.number, a.name) < std::tie(b.group, b.number, b.name);
    }
};

class ResultWriter {
public:
    ResultWriter(lua_State* state, warcast_listening* host) : state_(state), host_(host) {}

    /// Puts the value on top.
    void put(const char* name, int level) {
        count_bytes(std::string_view(name).size() + view(state_, -1).size());
        switch (lua_type(state_, -1)) {
        case LUA_TBOOLEAN:
            return host_->put_boolean(host_, name, lua_toboolean(state_, -1));
        case LUA_TNUMBER:
            return lua_isinteger(state_, -1) != 0 ? host_->put_integer(host_, name, lua_tointeger(state_, -1))
                                                  : host_->put_number(host_, name, lua_tonumber(state_, -1));
        case LUA_TSTRING:
            return host_->put_text(host_, name, lua_tostring(state_, -1));
        case LUA_TTABLE:
            return put_table(name, level);
        default:
            raise(state_,
                  msg("its result holds {}, and may hold only numbers, text, booleans, lists and tables",
                      describe(state_, -1)));
        }
    }

private:
    /// The host copies a table each time that the result holds it, so a small state can give a huge result.
    void count_bytes(std::size_t of_text) {
        constexpr std::size_t bytes_a_value = 64;
        bytes_ += bytes_a_value + of_text;
        if (bytes_ > limits::mebibytes << 20) {
            raise(state_, msg("its result passed the limit of {} MiB; give totals, and not every event",
                              limits::mebibytes));
        }
    }

    /// A table whose keys are 1 to n is a list.
    void put_table(const char* name, int level) {
        if (level > limits::result_levels) {
            raise(state_, msg("its result passed the limit of {} levels; does a table hold itself?",
                              limits::result_levels));
        }
        luaL_checkstack(state_, 8, nullptr);
        push_entries(state_, lua_gettop(state_));
        std::vector<ResultKey> keys = push_values();
        std::sort(keys.begin(), keys.end());
        bool is_list = !keys.empty();
        for (lua_Number next = 1; const ResultKey& key : keys) {
            is_list = is_list && key.number == next;
            ++next;
        }
        is_list ? host_->open_list(host_, name) : host_->open_table(host_, name);
        for (const ResultKey& key : keys) {
            lua_rawgeti(state_, -1, key.place);
            put(key.name.c_str(), level + 1);
            lua_pop(state_, 1);
        }
        host_->close(host_);
        lua_pop(state_, 2);
    }

    /// Pushes a list of the values in the table on top, and gives their keys.
    std::vector<ResultKey> push_values() {
        std::vector<ResultKey> keys;
        lua_newtable(state_);
        for (lua_pushnil(state_); lua_next(state_, -3) != 0;) {
            if (lua_istable(state_, -2) || lua_isfunction(state_, -2)) {
                raise(state_,
                      msg("a key in its result is {}, and must be a number or text", describe(state_, -2)));
            }
            ResultKey& key = keys.emplace_back(ResultKey{.name = key_name(state_, -2)});
            key.place = std::ssize(keys);
            if (lua_type(state_, -2) == LUA_TNUMBER) {
                key.number = lua_tonumber(state_, -2);
            } else {
                using enum ResultKey::Group;
                key.group = lua_type(state_, -1) == LUA_TSTRING ? name_of_text : other_name;
            }
            lua_rawseti(state_, -3, key.place);
        }
        return keys;
    }

    lua_State* state_;
    warcast_listening* host_;
    std::size_t bytes_ = 0;
};

}  // namespace

void push_run(lua_State* state, const warcast_run& run) {
    lua_newtable(state);
    set_text(state, "command", run.command);
    if (run.id != 0) {
        set_integer(state, "id", run.id);
    }
}

void push_event(lua_State* state, const warcast_event& event) {
    constexpr int common_fields = 5;
    push_items(state, event.fields, false, common_fields);
    set_integer(state, "seq", event.seq);
    set_text(state, "kind", event.kind);
    set_integer(state, "times", event.times);
    if (event.run->id != 0) {
        set_integer(state, "run", event.run->id);
    }
    if (*event.race != '\0') {
        set_text(state, "race", event.race);
    }
}

void put_result(lua_State* state, warcast_listening* host) { ResultWriter(state, host).put("", 1); }

}  // namespace warcast::lua
