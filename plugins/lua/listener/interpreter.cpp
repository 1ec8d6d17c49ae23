#include "listener/interpreter.hpp"

#include <utility>

#include "listener/data.hpp"
#include "sandbox/library.hpp"
#include "sandbox/limits.hpp"
#include "sandbox/table_reader.hpp"
#include "sandbox/values.hpp"

namespace warcast::lua {
namespace {

// Keys in Lua's registry: the listener's state, and what its last hook returned.
constexpr const char* state_key = "state";
constexpr const char* returned_key = "returned";

}  // namespace

ListenerInterpreter::ListenerInterpreter(std::string_view source, warcast_listening* host) : host_(host) {
    of_listener = true;
    int key_line = 0;
    auto fault = run(Mode::traced, [&](lua_State* state) {
        lua_newtable(state);
        lua_pushcfunction(state, say);
        lua_setfield(state, -2, "say");
        open_globals(state);
        run_file(state, source);
        forget_line();
        read_table(state, source, key_line);
        upvalues_.freeze_from(state);
        lua_newtable(state);
        lua_setfield(state, LUA_REGISTRYINDEX, state_key);
    });
    if (fault) {
        fault->line = fault->line > 0 ? fault->line : key_line;
        throw ScriptError(*fault);
    }
    check_each_line([](lua_State* state) {
        of(state).spend_instructions(static_cast<double>(interpreter_of(state).upvalues_.size()));
        require_unchanged_upvalues(state);
    });
}

void ListenerInterpreter::read_table(lua_State* state, std::string_view source, int& line) {
    if (!lua_istable(state, -1) || lua_getmetatable(state, -1) != 0) {
        raise(state,
              msg("the file must end by returning its listener, as in {}", "return { listener = ... }"));
    }
    TableReader table(state, source, line);
    const auto read_hook = [&](const char* key, HookFunction& hook) {
        return table.with(key, [&] {
            table.require_function(key);
            lua_pushvalue(state, -1);
            hook = {luaL_ref(state, LUA_REGISTRYINDEX), line};
        });
    };
    const auto require = [state](bool present, const char* key, const char* example) {
        if (!present) {
            raise(state, msg("the listener has no \"{}\"; add it, as in {}", key, example));
        }
    };
    table.allow_keys(
        {"listener", "summary", "version", "kinds", "start", "on_run", "on_event", "finish", "show"});
    require(table.with("listener", [&] { about_.name = table.text("listener"); }), "listener",
            "listener = \"fallen\"");
    require(read_hook("on_event", on_event_), "on_event", "on_event = function(state, event) ... end");
    read_hook("start", start_);
    read_hook("on_run", on_run_);
    read_hook("finish", finish_);
    about_.shows = read_hook("show", show_);
    table.with("summary", [&] { about_.summary = table.text("summary"); });
    table.with("kinds", [&] { about_.kinds = table.list("kinds"); });
    about_.version = table.version();
}

int ListenerInterpreter::say(lua_State* state) {
    ListenerInterpreter& self = interpreter_of(state);
    if (lua_gettop(state) != 1 || lua_isstring(state, 1) == 0) {
        raise(state, msg("say takes one text or number; join several with .."));
    }
    if (++self.lines_said_ > limits::lines_said) {
        raise(state, msg("the script passed the limit of {} lines said at once; does a loop never end?",
                         limits::lines_said));
    }
    const char* text = lua_tostring(state, 1);
    self.spend_memory(view(state, 1).size());
    if (self.host_ != nullptr) {
        self.host_->say(self.host_, text);
    }
    return 0;
}

void ListenerInterpreter::require_unchanged_upvalues(lua_State* state) {
    const ListenerInterpreter& self = interpreter_of(state);
    if (const auto name = self.upvalues_.changed(state)) [[unlikely]] {
        raise_at(state, self.traced_line(),
                 msg("\"{}\" is declared outside the hook, so it cannot change; keep what changes in state",
                     *name));
    }
}

/// Garbage is collected only at twice the limit, so that a state just under it does not cost a collection for
/// each event.
void ListenerInterpreter::require_small_state(lua_State* state) {
    constexpr int kibibytes = limits::mebibytes << 10;
    if (lua_gc(state, LUA_GCCOUNT) > 2 * kibibytes) [[unlikely]] {
        lua_gc(state, LUA_GCCOLLECT);
        if (lua_gc(state, LUA_GCCOUNT) > kibibytes) {
            raise(state,
                  msg("its state passed the limit of {} MiB of memory; keep totals, and not every event",
                      limits::mebibytes));
        }
    }
}

template <class Push>
void ListenerInterpreter::call(const HookFunction& hook, Push push_argument) {
    const auto attempt = [&](Mode mode) {
        lines_said_ = 0;
        return run(mode, [&](lua_State* state) {
            lua_rawgeti(state, LUA_REGISTRYINDEX, hook.function);
            lua_getfield(state, LUA_REGISTRYINDEX, state_key);
            push_argument(state);
            lua_call(state, lua_gettop(state) - 1, 1);
            lua_setfield(state, LUA_REGISTRYINDEX, returned_key);
            require_unchanged_upvalues(state);
            forget_line();
            require_small_state(state);
        });
    };
    auto fault = attempt(Mode::plain);
    if (!fault) [[likely]] {
        return;
    }
    // To find the line, the hook is called again with tracing. That may spoil the state, which is not used
    // again.
    if (fault->line == 0) {
        host_ = nullptr;
        run(Mode::plain, [this](lua_State* state) { upvalues_.restore(state); });
        const auto again = attempt(Mode::traced);
        fault->line = again && again->line > 0 ? again->line : hook.line;
    }
    throw ScriptError(*fault);
}

void ListenerInterpreter::start() {
    if (start_.function == LUA_NOREF) {
        return;
    }
    call(start_, [](lua_State* /*state*/) {});
    const auto fault = run(Mode::plain, [](lua_State* state) {
        if (const int type = lua_getfield(state, LUA_REGISTRYINDEX, returned_key); type == LUA_TTABLE) {
            lua_setfield(state, LUA_REGISTRYINDEX, state_key);
        } else if (type != LUA_TNIL) {
            raise(state, msg("it returned {}; the state must be a table, such as {}", describe(state, -1),
                             "{count = 0}"));
        }
    });
    if (fault) {
        throw ScriptError({start_.line, fault->cause});
    }
}

void ListenerInterpreter::on_run(const warcast_run& stored) {
    if (on_run_.function != LUA_NOREF) {
        call(on_run_, [&stored](lua_State* state) { push_run(state, stored); });
    }
}

void ListenerInterpreter::on_event(const warcast_event& event) {
    call(on_event_, [&event](lua_State* state) { push_event(state, event); });
}

void ListenerInterpreter::give_result(const HookFunction& hook) {
    const bool has_hook = hook.function != LUA_NOREF;
    if (has_hook) {
        call(hook, [](lua_State* /*state*/) {});
    }
    const auto fault = run(Mode::plain, [&](lua_State* state) {
        if (lua_getfield(state, LUA_REGISTRYINDEX, has_hook ? returned_key : state_key) != LUA_TNIL) {
            put_result(state, host_);
        }
    });
    if (fault) {
        throw ScriptError({has_hook ? hook.line : on_event_.line, fault->cause});
    }
}

}  // namespace warcast::lua
