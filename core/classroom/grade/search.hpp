// The search for the reading behind one student's answers.
#pragma once

#include <warcast/classroom/grade/answers.hpp>
#include <warcast/classroom/grade/graded_map.hpp>

namespace warcast::classroom {

/// One answer of a student, and the map that it is for.
struct Evidence {
    const GradedMap* map;
    GivenAnswer given;
};

bool explains(const Trial& trial, const GivenAnswer& given);

struct FoundReading {
    SplitReading reading;
    bool cut_short = false;  ///< the marches were too long to finish even one hill climb
};

/// Runs an iterated local search, and returns the reading met that explains the most answers, with the fewest
/// departures among equals. Effort is counted in turns, so the same evidence always gives the same reading.
FoundReading find_reading(const ReadingSpace& space, const std::vector<Evidence>& evidence,
                          const Progress& progress);

}  // namespace warcast::classroom
