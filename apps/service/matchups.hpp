#pragma once

#include <warcast/battle/skirmish.hpp>

#include "service/environment.hpp"

namespace warcast::service {

struct MatchupsRequest {
    std::int64_t count = 1000;  ///< a side
    std::int64_t rests = 0;
    Distance distance;
    std::int64_t turn_limit = limits::turns;
};

struct Matchup {
    Skirmish skirmish;
    std::optional<SkirmishResult> result;  ///< none if the battle passed the limit of turns

    /// None if no enemy fell.
    [[nodiscard]] std::optional<double> losses_per_enemy() const;
    [[nodiscard]] std::optional<std::string> winner() const;
};

struct Matchups {
    MatchupsRequest request;
    std::vector<std::string> overrides;
    std::vector<Matchup> pairs;
    std::vector<Message> faults;  ///< of plugins, whose pairs are left out
};

/// Every race against every other. Nothing is recorded.
Matchups matchups(const MatchupsRequest& request, const Environment& environment);

}  // namespace warcast::service
