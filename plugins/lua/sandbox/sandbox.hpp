#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>

#include "sandbox/fault.hpp"

namespace warcast::lua {

/// A Lua state in which every run has a budget of instructions and of memory. One thread uses it.
class Sandbox {
public:
    /// Tracing is slower, and finds a line for the faults that Lua gives none.
    enum class Mode : std::uint8_t { plain, traced };

    Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    static Sandbox& of(lua_State* state) { return **static_cast<Sandbox**>(lua_getextraspace(state)); }

    /// Calls `work(state)` with a fresh budget and an empty stack, and catches what it raises.
    template <class Work>
    std::optional<Fault> run(Mode mode, Work work) {
        const lua_CFunction call = [](lua_State* state) {
            Work& given = *static_cast<Work*>(lua_touserdata(state, 1));
            lua_settop(state, 0);
            given(state);
            return 0;
        };
        return run_protected(mode, call, &work);
    }

    /// For work that a C function does on the script's behalf. Each raises once the budget is spent.
    void spend_instructions(double count);
    void spend_memory(std::size_t bytes);

    /// Raises if a limit has been passed, so that whoever catches errors cannot go on.
    void enforce_limits();

    /// Stops a traced run from blaming its last line for what follows.
    void forget_line() { traced_line_ = 0; }

    /// Makes traced runs call `check(state)` before each line.
    void check_each_line(void (*check)(lua_State*)) { check_ = check; }
    [[nodiscard]] int traced_line() const { return traced_line_; }

    /// Chooses the advice in errors, which differs for a race and a listener.
    bool of_listener = false;

private:
    enum class Limit : std::uint8_t { none, instructions, memory, string, time };

    static void* allocate(void* sandbox, void* block, std::size_t old_size, std::size_t size);
    static void on_event(lua_State* state, lua_Debug* event);

    std::optional<Fault> run_protected(Mode mode, lua_CFunction function, void* argument);
    void pass(Limit limit) { passed_ = passed_ == Limit::none ? limit : passed_; }
    void check_time();
    [[nodiscard]] Message limit_words() const;

    double instructions_ = 0;
    std::size_t bytes_ = 0;
    std::optional<std::chrono::nanoseconds> started_;
    Limit passed_ = Limit::none;
    int traced_line_ = 0;
    void (*check_)(lua_State*) = nullptr;
    std::unique_ptr<lua_State, void (*)(lua_State*)> state_;
};

}  // namespace warcast::lua
