// self and foe, as a hook reads and writes them.
#include <algorithm>
#include <array>

#include "race/bindings.hpp"

namespace warcast::lua {
namespace {

constexpr std::size_t first_counter = 2;
constexpr std::array<std::string_view, 3> foe_fields{"health", "max_health", "race"};

/// The place in RaceSandbox::fields of the key, which is the second argument.
std::size_t own_field(lua_State* state, const Names& fields) {
    const auto found = std::ranges::find(fields, view(state, 2));
    if (found == fields.end()) [[unlikely]] {
        const std::string key = key_name(state, 2);
        const Message cause = msg("self has no field \"{}\"", key);
        raise(state, !closest(key, fields) ? msg("{}; declare it in counters or in settings", cause)
                                           : with_advice(cause, key, fields));
    }
    return static_cast<std::size_t>(found - fields.begin());
}

/// Null for a field that is read-only.
std::int64_t* variable(RaceSandbox& sandbox, std::size_t field) {
    if (field < first_counter) {
        return field == 0 ? &sandbox.unit.health : &sandbox.unit.max_health;
    }
    return field - first_counter < sandbox.race.counters.size() ? &sandbox.unit.own[field - first_counter]
                                                                : nullptr;
}

int read_self(lua_State* state) {
    RaceSandbox& sandbox = RaceSandbox::of(state);
    const std::size_t field = own_field(state, sandbox.fields);
    const std::size_t damage = first_counter + sandbox.race.counters.size();
    if (field <= damage) {
        lua_pushinteger(state,
                        field == damage ? sandbox.dialogue->in().facts->damage : *variable(sandbox, field));
        return 1;
    }
    const Names& choices = sandbox.race.settings[field - damage - 1].choices;
    const std::int64_t value = sandbox.dialogue->in().settings[field - damage - 1];
    if (choices.empty()) {
        lua_pushinteger(state, value);
    } else {
        lua_pushstring(state, choices.at(static_cast<std::size_t>(value)).c_str());
    }
    return 1;
}

int write_self(lua_State* state) {
    RaceSandbox& sandbox = RaceSandbox::of(state);
    const std::size_t field = own_field(state, sandbox.fields);
    std::int64_t* value = variable(sandbox, field);
    if (value == nullptr) {
        raise(state, msg("self.{} is read-only; keep what changes in counters", sandbox.fields[field]));
    }
    *value = whole_number(state, 3, sandbox.fields[field],
                          field < first_counter ? Bounds{.most = limits::amount} : Bounds{});
    if (field == 0 && *value <= 0) {
        sandbox.health_line = current_line(state);
    }
    return 0;
}

int read_foe(lua_State* state) {
    RaceSandbox& sandbox = RaceSandbox::of(state);
    const std::string_view key = view(state, 2);
    if (key == "health") {
        lua_pushinteger(state, sandbox.ask({Question::Kind::foe_health}));
    } else if (key == "max_health") {
        lua_pushinteger(state, sandbox.ask({Question::Kind::foe_max_health}));
    } else if (key == "race") {
        lua_pushstring(state, sandbox.dialogue->race(sandbox.ask({Question::Kind::foe_race})).c_str());
    } else {
        raise(state, with_advice(msg("foe has no field \"{}\"", key_name(state, 2)), key,
                                 Names(foe_fields.begin(), foe_fields.end())));
    }
    return 1;
}

int write_foe(lua_State* state) {
    raise(state, msg("foe is read-only; hurt it with a strike, poison or reflect"));
}

/// For pairs: copies the fields of the first argument into a table.
template <class Fields>
int copy_fields(lua_State* state, const Fields& fields) {
    lua_newtable(state);
    for (const std::string_view field : fields) {
        lua_pushlstring(state, field.data(), field.size());
        lua_pushvalue(state, -1);
        lua_gettable(state, 1);
        lua_rawset(state, -3);
    }
    return 1;
}

void push_unit(lua_State* state, lua_CFunction read, lua_CFunction write, lua_CFunction entries) {
    const std::array<luaL_Reg, 4> methods{
        {{"__index", read}, {"__newindex", write}, {"entries", entries}, {}}};
    lua_newuserdatauv(state, 0, 0);
    lua_newtable(state);
    luaL_setfuncs(state, methods.data(), 0);
    lua_setmetatable(state, -2);
}

}  // namespace

void push_self(lua_State* state) {
    RaceSandbox& sandbox = RaceSandbox::of(state);
    sandbox.fields = {"health", "max_health"};
    std::ranges::copy(sandbox.race.counters, std::back_inserter(sandbox.fields));
    sandbox.fields.emplace_back("damage");
    std::ranges::transform(sandbox.race.settings, std::back_inserter(sandbox.fields), &Setting::name);
    push_unit(state, read_self, write_self,
              [](lua_State* inner) { return copy_fields(inner, RaceSandbox::of(inner).fields); });
}

void push_foe(lua_State* state) {
    push_unit(state, read_foe, write_foe, [](lua_State* inner) { return copy_fields(inner, foe_fields); });
}

}  // namespace warcast::lua
