// What loading a race and loading a listener share.
#pragma once

#include <stdexcept>
#include <string_view>

#include <warcast/sdk/plugin.h>

#include "sandbox/fault.hpp"

namespace warcast::lua {

/// A mistake in a script. Its text is "LINE: cause", or "cause".
class ScriptError : public std::runtime_error {
public:
    explicit ScriptError(const Fault& fault) : std::runtime_error(fault.text()) {}
};

/// A loaded file, as the plugin that the host sees.
struct Script : warcast_plugin {
    Script() : warcast_plugin{.size = sizeof(warcast_plugin), .abi_version = WARCAST_ABI_VERSION} {}
    Script(const Script&) = delete;
    Script& operator=(const Script&) = delete;
    virtual ~Script() = default;
};

/// Pushes what the file returns.
void run_file(lua_State* state, std::string_view source);

}  // namespace warcast::lua
