// Finds the readings of the rules under which a map gives somebody's answer.
#pragma once

#include <warcast/classroom/explain/test_map.hpp>
#include <warcast/classroom/search/nearest_readings.hpp>

namespace warcast::classroom {

/// One moment, as the march under the rules in force has it and as the march under another reading does.
struct Difference {
    std::string battle;     ///< the village, if both armies are fighting there
    std::int64_t turn = 0;  ///< the turn of that battle, or 0 if the moment is not a turn
    Message in_force;
    Message departed;
};

/// The first event in which the two marches differ. If it differs only in its day, the first that differs in
/// more follows it. A very long march is compared turn by turn at first, and then only battle by battle.
std::vector<Difference> first_differences(const Readings& readings, const Map& map,
                                          const RuleReading& reading, std::int64_t turns,
                                          const Progress& progress);

struct Explanation {
    /// How many of the readings that fit get their differences, and an answer on the test map.
    static constexpr std::size_t most_in_full = 12;

    MapAnswer in_force;

    /// With no claim, its fits are the rules in force and each single departure that changes the answer.
    /// It has parts only if no reading fits, and then only the parts that show something.
    FitSearch search = {};

    std::vector<std::vector<Difference>> differences = {};  ///< in the order of the fits

    /// Its answers are the one under the rules in force, and then one for each fit that has differences.
    std::optional<TestMap> test_map = std::nullopt;

    // The single departures that the map cannot show, if there is no claim or the rules in force fit it.
    std::vector<RuleReading> unseen = {};      ///< they cannot be told from the rules in force
    std::vector<RuleReading> unanswered = {};  ///< they give no answer
};

/// Throws InputError if the rules in force give the map no single answer within the limit, and PluginError.
Explanation explain(const Readings& readings, const Map& map, const GivenAnswer& claim, SearchBounds bounds,
                    const Workers& workers);

}  // namespace warcast::classroom
