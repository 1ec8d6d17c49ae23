#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <string>

#include "sandbox/limits.hpp"
#include "sandbox/values.hpp"

namespace warcast::lua {

/// Keeps each note of a script for as long as the script lives, since the host keeps only pointers.
class Notes {
public:
    /// Returns the lasting copy of the note at this index, or null for nil.
    const char* keep(lua_State* state, int index) {
        if (lua_isnoneornil(state, index)) {
            return nullptr;
        }
        const std::scoped_lock lock(mutex_);
        auto note = notes_.find(view(state, index));
        if (note == notes_.end() || note->first.empty()) {
            if (notes_.size() == limits::notes) {
                raise(state,
                      msg("the script passed the limit of {} different notes; leave numbers out of them",
                          limits::notes));
            }
            note = notes_.emplace(view(state, index), line_of_text(state, index, "note")).first;
        }
        return note->second.empty() ? nullptr : note->second.c_str();
    }

private:
    std::mutex mutex_;
    std::map<std::string, std::string, std::less<>> notes_;  ///< from the script's bytes to UTF-8
};

}  // namespace warcast::lua
