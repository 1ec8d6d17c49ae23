#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sandbox/freeze.hpp"
#include "sandbox/sandbox.hpp"
#include "sandbox/script.hpp"

namespace warcast::lua {

/// What the table that a listener's file returns says, apart from the code of its hooks.
struct AboutListener {
    std::string name;
    std::string summary;
    std::string version;
    std::optional<Names> kinds;
    bool shows = false;
};

/// A listener's file, loaded for one use. Loading and each hook throw ScriptError, after which no hook may be
/// called.
class ListenerInterpreter : Sandbox {
public:
    /// Without a host, it serves only to read about().
    ListenerInterpreter(std::string_view source, warcast_listening* host);

    [[nodiscard]] const AboutListener& about() const { return about_; }

    void start();
    void on_run(const warcast_run& stored);
    void on_event(const warcast_event& event);
    void finish() { give_result(finish_); }
    void show() { give_result(show_); }

private:
    struct HookFunction {
        int function = LUA_NOREF;  ///< in the registry
        int line = 0;              ///< where it begins, which is blamed if no other line can be
    };

    static ListenerInterpreter& interpreter_of(lua_State* state) {
        return static_cast<ListenerInterpreter&>(of(state));
    }
    static int say(lua_State* state);
    static void require_unchanged_upvalues(lua_State* state);

    void read_table(lua_State* state, std::string_view source, int& line);
    void give_result(const HookFunction& hook);

    /// Calls the hook with the state and with whatever `push_argument` pushes, and keeps what it returns.
    template <class Push>
    void call(const HookFunction& hook, Push push_argument);
    static void require_small_state(lua_State* state);

    warcast_listening* host_;  ///< null while nothing may be said
    std::size_t lines_said_ = 0;
    AboutListener about_;
    Upvalues upvalues_;
    HookFunction start_;
    HookFunction on_run_;
    HookFunction on_event_;
    HookFunction finish_;
    HookFunction show_;
};

}  // namespace warcast::lua
