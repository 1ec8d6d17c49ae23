// Lua's matcher cannot be interrupted, so a match pays before it starts for the steps that it will take.
#pragma once

#include <cstdint>
#include <string_view>

#include "sandbox/fault.hpp"

namespace warcast::lua {

struct Search {
    std::string_view subject;
    std::string_view pattern;  ///< without the ^ that anchors it
    std::size_t start = 0;
    bool anchored = false;
    bool every_match = false;
};

/// A step reads one byte of the pattern against one byte of the subject.
inline constexpr double steps_per_instruction = 16;

/// The registry's key for Lua's own string.find, which is asked what a class such as [%w_] holds.
inline constexpr const char* unguarded_find = "string.find";

/// The steps of Lua's backtracking search, counted by dynamic programming in one pass over the subject for
/// each item of the pattern. With %b or a back reference it is an upper bound.
double matching_steps(lua_State* state, const Search& search);

}  // namespace warcast::lua
