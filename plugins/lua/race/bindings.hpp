// What a hook sees of the battle: self, foe, strike, miss, hold, chance and roll.
#pragma once

#include <deque>

#include "race/call.hpp"
#include "race/description.hpp"
#include "race/notes.hpp"
#include "sandbox/freeze.hpp"
#include "sandbox/sandbox.hpp"

namespace warcast::lua {

/// A sandbox with the state of one race, which the functions below share.
struct RaceSandbox : Sandbox {
    explicit RaceSandbox(Notes& kept) : notes(kept) {}

    static RaceSandbox& of(lua_State* state) { return static_cast<RaceSandbox&>(Sandbox::of(state)); }

    /// Puts a question to the host.
    std::int64_t ask(const Question& question) {
        spend_memory(sizeof(Dialogue::Exchange));
        return dialogue->ask(question);
    }

    Notes& notes;
    Description race;
    Names fields;  ///< of self: health, max_health, the counters, damage and the settings
    Upvalues upvalues;
    std::deque<HookResult> actions;  ///< what strike, miss and hold made; a script holds pointers to them

    // The present call.
    Dialogue* dialogue = nullptr;  ///< null while the file loads
    Hook hook = Hook::take_turn;
    warcast_unit unit{};
    int health_line = 0;  ///< where health was last set to 0 or less
};

/// Pushes a table of strike, miss, hold, chance and roll.
void push_functions(lua_State* state);

/// Each reads what its hook returned: the top two values.
HookResult read_action(lua_State* state);
HookResult read_damage(lua_State* state);

/// Each pushes an object that stands for its unit in every call. The sandbox has its race by now.
void push_self(lua_State* state);
void push_foe(lua_State* state);

}  // namespace warcast::lua
