#pragma once

#include <array>

#include "race/bindings.hpp"
#include "sandbox/script.hpp"

namespace warcast::lua {

/// A script, loaded for one thread. Both loading and calling throw ScriptError; a failed call changes
/// nothing.
class Interpreter {
public:
    Interpreter(std::string_view source, Notes& notes);

    [[nodiscard]] const Description& race() const { return sandbox_.race; }

    Answer call(Hook hook, const warcast_unit& unit, Dialogue& dialogue);

private:
    void keep_hooks(lua_State* state);
    std::optional<Fault> attempt(Sandbox::Mode mode, const warcast_unit& unit, HookResult& result);
    HookResult run_hook(lua_State* state);

    RaceSandbox sandbox_;
    std::size_t constant_actions_ = 0;  ///< those made while the file loaded

    // These are references into Lua's registry.
    std::array<int, hook_names.size()> hooks_{};
    int self_ = LUA_NOREF;
    int foe_ = LUA_NOREF;
};

}  // namespace warcast::lua
