// How far to trust the reading that a search found.
#pragma once

#include <warcast/classroom/grade/search.hpp>

namespace warcast::classroom {

enum class Fit : std::uint8_t {
    fits,
    doubtful,  ///< the numbers are so few that luck may explain them
    none,      ///< it explains no more than half of the numbers given
};

Fit fit_of(const ReadingSpace& space, const SplitReading& reading, std::vector<Evidence> evidence);

/// When no reading fits, finds the departures that the days alone, or the survivors alone, clearly support.
RuleReading clear_departures(const ReadingSpace& space, SplitReading reading,
                             const std::vector<Evidence>& evidence);

}  // namespace warcast::classroom
