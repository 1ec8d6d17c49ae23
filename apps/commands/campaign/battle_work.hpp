#pragma once

#include <warcast/battle/skirmish.hpp>

#include "engine/recording.hpp"

namespace warcast::service {

struct BattleReport {
    SkirmishResult result;
    std::vector<std::string> overrides;
    Message rules;
    Receipt receipt;
    std::optional<std::uint64_t> seed;  ///< if a race rolled
};

/// With each race called by its own name. Throws InputError for an unknown one.
Skirmish with_own_names(Skirmish skirmish, const Roster& roster);

/// The races may be named in any way that the roster knows. Throws InputError and PluginError.
BattleReport battle(Skirmish request, const Environment& environment, std::uint64_t seed = 0);

}  // namespace warcast::service
