#pragma once

#include <warcast/battle/skirmish.hpp>

#include "service/recording.hpp"

namespace warcast::service {

struct BattleReport {
    SkirmishResult result;
    std::vector<std::string> overrides;
    Receipt receipt;
};

/// The races may be named in any way that the roster knows. Throws InputError and PluginError.
BattleReport battle(Skirmish request, const Environment& environment);

}  // namespace warcast::service
