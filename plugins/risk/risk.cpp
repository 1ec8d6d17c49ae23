#include <warcast/sdk/plugin.hpp>

#include "commands/commands.hpp"

WARCAST_PLUGIN("1.0.0", risk::Game)
