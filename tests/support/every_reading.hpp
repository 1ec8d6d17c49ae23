// The plain way to explain an answer: march under every reading.
#pragma once

#include "commands/classroom/explain_search.hpp"

namespace warcast::testing {

/// Those with exactly so many departures.
inline std::vector<service::RuleReading> every_reading(const service::Readings& readings,
                                                       std::size_t departures) {
    if (departures == 0) {
        return {readings.in_force()};
    }
    std::vector<service::RuleReading> all;
    const std::vector<service::Departure> singles = readings.departures();
    for (const service::RuleReading& shorter : every_reading(readings, departures - 1)) {
        const std::vector<service::Departure> taken = service::departures_in(shorter);
        for (const service::Departure single : singles) {
            if (taken.empty() || single.choice > taken.back().choice) {
                all.push_back(service::departing(shorter, single));
            }
        }
    }
    return all;
}

}  // namespace warcast::testing
