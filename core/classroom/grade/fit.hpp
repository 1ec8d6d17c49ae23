// How far to trust the reading that a search found.
#pragma once

#include <warcast/classroom/search/best_reading.hpp>

namespace warcast::classroom {

enum class Fit : std::uint8_t {
    fits,
    doubtful,  ///< the numbers are so few that luck may explain them
    none,      ///< it explains no more than half of the numbers given
};

Fit fit_of(const RuleReading& reading, std::vector<Evidence> evidence);

/// When no reading fits, finds the departures that the days alone, or the survivors alone, clearly support.
RuleReading clear_departures(const Readings& readings, RuleReading reading,
                             const std::vector<Evidence>& evidence);

}  // namespace warcast::classroom
