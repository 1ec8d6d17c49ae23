// The chances of a battle or a march. Nothing is recorded.
#pragma once

#include <warcast/odds/odds.hpp>

#include "service/predict.hpp"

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
};

struct MarchOdds {
    Premises premises;
    std::vector<std::string> route;  ///< empty if the destination is unreachable
    Odds odds;
    std::vector<StopOdds> stops;  ///< one for each village after the start

    /// The first of the stops where the march most often ends. Null if it is not known to end at any.
    [[nodiscard]] const StopOdds* likeliest_failure() const;
};

/// The request's seed plays no part. Throws InputError and PluginError.
MarchOdds march_odds(const PredictRequest& request, const Environment& environment);

}  // namespace warcast::service
