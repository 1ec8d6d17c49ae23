// Listeners that are written in Lua.
#pragma once

#include <string>
#include <string_view>

#include "sandbox/script.hpp"

namespace warcast::lua {

/// Whether the file sets a listener's keys, and not a race's. Each kind has globals of its own, so the text
/// must tell before the file is run.
bool is_listener(std::string_view source);

/// The caller owns the result. Throws ScriptError.
const Script* load_listener(std::string source);

}  // namespace warcast::lua
