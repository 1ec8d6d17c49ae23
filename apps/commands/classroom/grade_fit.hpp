// How far to trust the reading that a search found.
#pragma once

#include "commands/classroom/grade_search.hpp"

namespace warcast::service {

enum class Fit : std::uint8_t {
    fits,
    doubtful,  ///< the numbers are so few that luck may explain them
    none,      ///< it explains no more than half of the numbers given
};

Fit fit_of(const ReadingSpace& space, const SplitReading& reading, std::vector<Evidence> evidence);

/// For answers that no reading fits: the departures that their days, or their survivors, bear out alone.
RuleReading clear_departures(const ReadingSpace& space, SplitReading reading,
                             const std::vector<Evidence>& evidence);

}  // namespace warcast::service
