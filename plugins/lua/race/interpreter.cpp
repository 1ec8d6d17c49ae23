#include "race/interpreter.hpp"

#include "sandbox/library.hpp"

namespace warcast::lua {
namespace {

void require_same_upvalues(lua_State* state) {
    const RaceSandbox& sandbox = RaceSandbox::of(state);
    if (const auto name = sandbox.upvalues.changed(state)) [[unlikely]] {
        raise_at(
            state, sandbox.traced_line(),
            msg("\"{}\" is declared outside the hook, so it cannot change; keep what changes in counters",
                *name));
    }
}

/// Pays for the check, since a script may have any number of upvalues.
void check_traced_line(lua_State* state) {
    RaceSandbox& sandbox = RaceSandbox::of(state);
    sandbox.spend_instructions(static_cast<double>(sandbox.upvalues.size()));
    require_same_upvalues(state);
}

}  // namespace

Interpreter::Interpreter(std::string_view source, Notes& notes) : sandbox_(notes) {
    int key_line = 0;
    auto fault = sandbox_.run(Sandbox::Mode::traced, [&](lua_State* state) {
        push_functions(state);
        open_globals(state);
        run_file(state, source);
        sandbox_.forget_line();
        sandbox_.race = read_description(state, source, key_line);
        keep_hooks(state);
    });
    if (fault) {
        fault->line = fault->line > 0 ? fault->line : key_line;
        throw ScriptError(*fault);
    }
    constant_actions_ = sandbox_.actions.size();
    sandbox_.check_each_line(check_traced_line);
}

void Interpreter::keep_hooks(lua_State* state) {
    for (std::size_t hook = 0; hook < hooks_.size(); ++hook) {
        lua_getfield(state, -1, hook_names.at(hook));
        hooks_.at(hook) = luaL_ref(state, LUA_REGISTRYINDEX);
    }
    sandbox_.upvalues.freeze_from(state);
    push_self(state);
    self_ = luaL_ref(state, LUA_REGISTRYINDEX);
    push_foe(state);
    foe_ = luaL_ref(state, LUA_REGISTRYINDEX);
}

[[gnu::noinline]] Answer Interpreter::call(Hook hook, const warcast_unit& unit, Dialogue& dialogue) {
    sandbox_.hook = hook;
    sandbox_.dialogue = &dialogue;
    HookResult result;
    if (auto fault = attempt(Sandbox::Mode::plain, unit, result)) [[unlikely]] {
        // A hook is pure, so a second run fails in the same place, and can be traced there.
        if (fault->line == 0) {
            fault->line = attempt(Sandbox::Mode::traced, unit, result).value_or(*fault).line;
        }
        throw ScriptError(*fault);
    }
    return {sandbox_.unit, result};
}

std::optional<Fault> Interpreter::attempt(Sandbox::Mode mode, const warcast_unit& unit, HookResult& result) {
    sandbox_.unit = unit;
    sandbox_.dialogue->rewind();
    sandbox_.actions.resize(constant_actions_);
    auto fault = sandbox_.run(mode, [&](lua_State* state) { result = run_hook(state); });
    if (fault) [[unlikely]] {
        sandbox_.run(Sandbox::Mode::plain, [this](lua_State* state) { sandbox_.upvalues.restore(state); });
    }
    return fault;
}

HookResult Interpreter::run_hook(lua_State* state) {
    const Hook hook = sandbox_.hook;
    lua_rawgeti(state, LUA_REGISTRYINDEX, hooks_[static_cast<std::size_t>(hook)]);
    lua_rawgeti(state, LUA_REGISTRYINDEX, self_);
    if (hook == Hook::receive_blow) {
        lua_pushinteger(state, sandbox_.dialogue->in().blow);
    }
    if (hook != Hook::rest) {
        lua_rawgeti(state, LUA_REGISTRYINDEX, foe_);
    }
    lua_call(state, lua_gettop(state) - 1, 2);
    require_same_upvalues(state);
    if (sandbox_.unit.health <= 0) [[unlikely]] {
        raise_at(state, sandbox_.health_line,
                 msg("self.health must stay above 0, and it is {}; use recoil to spend health",
                     sandbox_.unit.health));
    }
    if (hook == Hook::rest) {
        return {};
    }
    return hook == Hook::take_turn ? read_action(state) : read_damage(state);
}

}  // namespace warcast::lua
