// The loader of races that are written in Lua.
#include <warcast/sdk/plugin.h>

#include "race/script.hpp"

namespace warcast::lua {
namespace {

const warcast_plugin* load(const char* /*name*/, const char* source, std::size_t bytes, const char** error) {
    try {
        return new Script(std::string(source, bytes));
    } catch (const std::exception& fault) {
        *error = keep_error(fault);
        return nullptr;
    }
}

void unload(const warcast_plugin* script) { delete static_cast<const Script*>(script); }

constexpr warcast_loader loader{sizeof loader, load, unload};
constexpr warcast_plugin plugin{
    .size = sizeof plugin, .abi_version = WARCAST_ABI_VERSION, .version = "1.0.0", .loader = &loader};

}  // namespace
}  // namespace warcast::lua

const warcast_plugin* warcast_plugin_entry() { return &warcast::lua::plugin; }
