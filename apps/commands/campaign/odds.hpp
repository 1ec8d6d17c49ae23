// The chances of a battle or a march. Nothing is recorded.
#pragma once

#include <warcast/odds/odds.hpp>

#include "commands/campaign/predict_work.hpp"

namespace warcast::service {

struct BattleOdds {
    Skirmish skirmish;  ///< with the races' own names
    Odds odds;
    std::vector<std::string> overrides;
};

/// Throws InputError and PluginError.
BattleOdds battle_odds(Skirmish request, const Environment& environment);

struct StopOdds {
    std::string name;
    std::string race;
    Village facts;
    double through = 0;    ///< the chance of having got through every stop up to this one
    double ends_here = 0;  ///< the chance of getting here and no further
    Odds::Possible possible;
};

struct MarchOdds {
    Premises premises;
    std::vector<std::string> route;  ///< empty if the destination is unreachable
    Odds odds;
    std::vector<StopOdds> stops;  ///< one for each village after the start
    std::optional<std::string> likeliest_failure;
};

/// The first of the villages where a march most often ends. None if it is not known to end at any.
std::optional<std::string> likeliest_failure(const Map& map, const Odds& odds);

/// The request's seed plays no part. Throws InputError and PluginError.
MarchOdds march_odds(const PredictRequest& request, const Environment& environment);

}  // namespace warcast::service
