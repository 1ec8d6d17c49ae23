// The plain way to explain an answer: march under every reading.
#pragma once

#include <warcast/classroom/search/nearest_readings.hpp>

namespace warcast::testing {

/// Those with exactly so many departures.
inline std::vector<classroom::RuleReading> every_reading(const classroom::Readings& readings,
                                                         std::size_t departures) {
    if (departures == 0) {
        return {readings.in_force()};
    }
    std::vector<classroom::RuleReading> all;
    const std::vector<classroom::Departure> singles = readings.departures();
    for (const classroom::RuleReading& shorter : every_reading(readings, departures - 1)) {
        const std::vector<classroom::Departure> taken = classroom::departures_in(shorter);
        for (const classroom::Departure single : singles) {
            if (taken.empty() || single.choice > taken.back().choice) {
                all.push_back(classroom::departing(shorter, single));
            }
        }
    }
    return all;
}

}  // namespace warcast::testing
