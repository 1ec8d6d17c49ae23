// Finds the one reading that explains the most of many answers, of which some may fit no reading at all.
#pragma once

#include <warcast/classroom/search/trial_map.hpp>

namespace warcast::classroom {

/// One answer of a program, and the map that it is for.
struct Evidence {
    const TrialMap* map;
    GivenAnswer given;
};

bool explains(const Trial& trial, const GivenAnswer& given);

struct SearchEffort {
    std::optional<RuleReading> start = std::nullopt;   ///< by default, the rules in force
    std::optional<std::int64_t> turns = std::nullopt;  ///< the budget; by default it grows with the evidence
};

struct FoundReading {
    RuleReading reading;
    bool cut_short = false;  ///< the marches were too long to finish even one hill climb
};

/// Runs an iterated local search, and returns the reading met that explains the most answers, with the fewest
/// departures among equals. Effort is counted in turns, so the same evidence always gives the same reading.
FoundReading best_reading(const Readings& readings, const std::vector<Evidence>& evidence,
                          const Progress& progress, const SearchEffort& effort = {});

}  // namespace warcast::classroom
