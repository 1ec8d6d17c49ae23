// The search for the reading behind one student's answers.
#pragma once

#include "commands/classroom/answers.hpp"
#include "commands/classroom/grade_map.hpp"

namespace warcast::service {

struct Evidence {
    const GradedMap* map;
    GivenAnswer given;
};

bool explains(const Trial& trial, const GivenAnswer& given);

struct FoundReading {
    SplitReading reading;
    bool cut_short = false;  ///< the marches were too long for even one climb to end
};

/// The reading that explains the most, and has the fewest departures among equals, of those that an iterated
/// local search meets. Its effort is counted in turns, so the same evidence always gives the same reading.
FoundReading find_reading(const ReadingSpace& space, const std::vector<Evidence>& evidence,
                          const Progress& progress);

}  // namespace warcast::service
