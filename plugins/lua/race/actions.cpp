// The functions that a hook calls, and the values that it returns.
#include <algorithm>
#include <array>
#include <span>

#include "race/bindings.hpp"

namespace warcast::lua {
namespace {

using Keys = std::span<const std::string_view>;
constexpr std::array<std::string_view, 4> strike_keys{"note", "recoil", "again", "poison"};
constexpr Keys other_action_keys = Keys(strike_keys).first(3);
constexpr std::array<std::string_view, 2> damage_keys{"note", "reflect"};

std::int64_t amount(lua_State* state, int index, std::string_view what) {
    return whole_number(state, index, what, {0, limits::amount});
}

/// Names the first unknown key by the alphabet, since a table's own order differs from run to run.
[[noreturn]] void refuse_effects(lua_State* state, int table, Keys keys) {
    const Names allowed(keys.begin(), keys.end());
    Names given = key_names(state, table);
    std::erase_if(given, [&](const std::string& key) { return std::ranges::count(allowed, key) > 0; });
    const std::string& key = given.at(0);
    if (key == "poison") {
        raise(state, msg("only a strike can have poison"));
    }
    raise(state, with_advice(msg("the key \"{}\" is unknown", key), key, allowed));
}

/// Reads one effect from the value on top of the stack.
void read_effect(lua_State* state, std::string_view key, HookResult& result) {
    if (key == "note") {
        result.note = RaceSandbox::of(state).notes.keep(state, -1);
    } else if (key == "again") {
        if (!lua_isboolean(state, -1)) {
            raise(state, msg("again must be true or false, not {}", describe(state, -1)));
        }
        result.again = lua_toboolean(state, -1) != 0;
    } else if (key == "poison") {
        result.poison = amount(state, -1, key);
    } else {
        (key == "recoil" ? result.recoil : result.reflect) = amount(state, -1, key);
    }
}

/// Reads what may follow a blow or a damage: nothing, a note, or a table with some of `keys`.
void read_more(lua_State* state, int index, Keys keys, HookResult& result) {
    if (!lua_istable(state, index)) {
        result.note = RaceSandbox::of(state).notes.keep(state, index);
        return;
    }
    push_entries(state, index);
    const int table = lua_gettop(state);
    for (lua_pushnil(state); lua_next(state, table) != 0; lua_pop(state, 1)) {
        const std::string_view key = view(state, -2);
        if (std::ranges::find(keys, key) == keys.end()) {
            refuse_effects(state, table, keys);
        }
        read_effect(state, key, result);
    }
}

template <std::int32_t Action>
int make_action(lua_State* state) {
    constexpr bool strikes = Action == WARCAST_STRIKE;
    constexpr int more = strikes ? 2 : 1;
    if (lua_gettop(state) > more) {
        raise(state, msg("a note and effects go in one table, such as {}", "{note = \"why\", recoil = 1}"));
    }
    HookResult result{.amount = strikes ? amount(state, 1, "blow") : 0, .action = Action};
    read_more(state, more, strikes ? Keys(strike_keys) : other_action_keys, result);
    RaceSandbox& sandbox = RaceSandbox::of(state);
    sandbox.spend_memory(sizeof result);
    lua_pushlightuserdata(state, &sandbox.actions.emplace_back(result));
    return 1;
}

RaceSandbox& sandbox_with_dice(lua_State* state) {
    RaceSandbox& sandbox = RaceSandbox::of(state);
    if (sandbox.dialogue == nullptr) {
        raise(state, msg("chance and roll work only inside take_turn and receive_blow"));
    }
    if (sandbox.hook == Hook::rest) {
        raise(state, msg("rest cannot use chance or roll, since a whole squad rests as one"));
    }
    return sandbox;
}

int chance(lua_State* state) {
    if (lua_gettop(state) != 2) {
        raise(state, msg("chance takes two whole numbers: chance(1, 4) is true one time in four"));
    }
    const std::int64_t n = whole_number(state, 1, "chance(n, d): n");
    const std::int64_t d = whole_number(state, 2, "chance(n, d): d");
    const bool happens =
        n > 0 && (n >= d || sandbox_with_dice(state).ask({Question::Kind::chance, n, d}) != 0);
    lua_pushboolean(state, happens ? 1 : 0);
    return 1;
}

int roll(lua_State* state) {
    const int arguments = lua_gettop(state);
    if (arguments != 1 && arguments != 2) {
        raise(
            state,
            msg("roll takes one or two whole numbers: roll(6) is a die, and roll(6, 3) is the sum of three"));
    }
    const std::int64_t count =
        arguments == 1 ? 1 : whole_number(state, 2, "roll(sides, count): count", {0, WARCAST_MOST_DICE});
    const std::int64_t sides =
        count < 2 ? whole_number(state, 1, "roll(sides): sides", {.least = 1})
                  : whole_number(state, 1, "roll(sides, count): sides", {1, limits::amount / count});
    if (count > 1) {
        RaceSandbox::of(state).spend_instructions(static_cast<double>(count));
    }
    const bool certain = sides == 1 || count == 0;
    lua_pushinteger(state,
                    certain ? count : sandbox_with_dice(state).ask({Question::Kind::roll, count, sides}));
    return 1;
}

}  // namespace

void push_functions(lua_State* state) {
    constexpr std::array<luaL_Reg, 6> functions{{{"strike", make_action<WARCAST_STRIKE>},
                                                 {"miss", make_action<WARCAST_MISS>},
                                                 {"hold", make_action<WARCAST_HOLD>},
                                                 {"chance", chance},
                                                 {"roll", roll},
                                                 {}}};
    lua_newtable(state);
    luaL_setfuncs(state, functions.data(), 0);
}

HookResult read_action(lua_State* state) {
    if (!lua_islightuserdata(state, -2)) {
        raise(state, msg("it returned {}; end it with return strike(blow), return miss() or return hold()",
                         describe(state, -2)));
    }
    if (!lua_isnil(state, -1)) {
        raise(state, msg("a note or effects go inside the brackets, as in strike(10, \"why\")"));
    }
    return *static_cast<const HookResult*>(lua_touserdata(state, -2));
}

HookResult read_damage(lua_State* state) {
    if (lua_type(state, -2) != LUA_TNUMBER) {
        raise(state,
              msg("it returned {}; end it by returning the damage, as in return blow", describe(state, -2)));
    }
    HookResult result{.amount = whole_number(state, -2, "damage", {.least = 0})};
    read_more(state, lua_gettop(state), damage_keys, result);
    return result;
}

}  // namespace warcast::lua
