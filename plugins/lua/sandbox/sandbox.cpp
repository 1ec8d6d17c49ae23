#include "sandbox/sandbox.hpp"

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <new>

#include "sandbox/limits.hpp"
#include "sandbox/values.hpp"

namespace warcast::lua {
namespace {

constexpr int instructions_per_event = 200;
constexpr std::size_t budget_bytes = limits::mebibytes << 20;
constexpr std::size_t string_header_bytes = 32;
constexpr int handler_index = 1;

/// Gives a line to an error that has none, while the stack still shows it.
int place_error(lua_State* state) {
    if (lua_type(state, 1) != LUA_TSTRING) {
        push_error(state, current_line(state), msg("the script raised an error with {}", describe(state, 1)));
    } else if (Fault::parse(view(state, 1)).line == 0) {
        push_error(state, current_line(state), view(state, 1));
    }
    return 1;
}

}  // namespace

Sandbox::Sandbox() : state_(lua_newstate(allocate, this), lua_close) {
    if (!state_) {
        throw std::bad_alloc();
    }
    *static_cast<Sandbox**>(lua_getextraspace(state_.get())) = this;
    lua_pushcfunction(state_.get(), place_error);
}

void* Sandbox::allocate(void* sandbox, void* block, std::size_t old_size, std::size_t size) {
    if (size == 0) {
        std::free(block);
        return nullptr;
    }
    Sandbox& self = *static_cast<Sandbox*>(sandbox);
    // For a new block, Lua gives the kind of object in place of the old size.
    if (block == nullptr && old_size == LUA_TSTRING && size > limits::string_bytes + string_header_bytes) {
        self.pass(Limit::string);
        return nullptr;
    }
    const std::size_t growth = block == nullptr ? size : size - std::min(size, old_size);
    if (growth > budget_bytes - self.bytes_) {
        self.pass(Limit::memory);
        return nullptr;
    }
    self.bytes_ += growth;
    return std::realloc(block, size);
}

void Sandbox::on_event(lua_State* state, lua_Debug* event) {
    Sandbox& self = of(state);
    if (event->event == LUA_HOOKCOUNT) {
        self.check_time();
        self.spend_instructions(instructions_per_event);
        return;
    }
    if (self.check_ != nullptr) {
        self.check_(state);
    }
    self.traced_line_ = event->currentline;
}

void Sandbox::check_time() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    const auto now = std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
    started_ = started_.value_or(now);
    if (now - *started_ > std::chrono::seconds(limits::seconds)) {
        pass(Limit::time);
    }
}

void Sandbox::spend_instructions(double count) {
    instructions_ += std::max(count, 0.0);
    if (instructions_ > limits::instructions) {
        pass(Limit::instructions);
    }
    enforce_limits();
}

void Sandbox::spend_memory(std::size_t bytes) {
    if (bytes > budget_bytes - bytes_) {
        pass(Limit::memory);
    }
    enforce_limits();
    bytes_ += bytes;
}

void Sandbox::enforce_limits() {
    if (passed_ != Limit::none) [[unlikely]] {
        raise(state_.get(), limit_words());
    }
}

Message Sandbox::limit_words() const {
    switch (passed_) {
    case Limit::memory:
        return msg(
            "the script passed the limit of {} MiB of memory; does something grow, or call itself, "
            "without end?",
            limits::mebibytes);
    case Limit::string:
        return msg("a string passed the limit of {} bytes of memory", limits::string_bytes);
    case Limit::time:
        return msg("the script passed the limit of {} s; does a loop never end?", limits::seconds);
    default:
        return msg("the script passed the limit of {} instructions; does a loop never end?",
                   limits::instructions);
    }
}

std::optional<Fault> Sandbox::run_protected(Mode mode, lua_CFunction function, void* argument) {
    lua_State* state = state_.get();
    instructions_ = 0;
    bytes_ = 0;
    started_.reset();
    passed_ = Limit::none;
    traced_line_ = 0;
    lua_sethook(state, on_event, LUA_MASKCOUNT | (mode == Mode::traced ? LUA_MASKLINE : 0),
                instructions_per_event);
    lua_pushcfunction(state, function);
    lua_pushlightuserdata(state, argument);
    if (lua_pcall(state, 1, 0, handler_index) == LUA_OK) [[likely]] {
        return std::nullopt;
    }
    Fault fault = Fault::parse(view(state, -1));
    lua_settop(state, handler_index);
    fault.line = fault.line > 0 ? fault.line : traced_line_;
    if (passed_ != Limit::none) {
        fault.cause = limit_words().english();
    }
    return fault;
}

}  // namespace warcast::lua
