#include <warcast/sdk/plugin.hpp>

#include "commands/commands.hpp"
#include "luck/luck.hpp"

WARCAST_PLUGIN("1.0.0", risk::Game, risk::Luck)
