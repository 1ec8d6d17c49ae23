// A small map on which readings that agree elsewhere disagree.
#pragma once

#include <warcast/base/parallel.hpp>
#include <warcast/classroom/readings.hpp>

namespace warcast::classroom {

struct TestMap {
    std::string text;                 ///< as a map file
    std::vector<MapAnswer> answers;   ///< under each of the rivals
    std::size_t different = 0;        ///< how many different answers those are, as they are graded
    std::size_t with_neighbours = 0;  ///< how many there are with the neighbours' answers too
};

/// Tries a fixed series of small random maps with the races of `model`, and picks the one that tells the most
/// `rivals` apart, and then the most `neighbours`. There is none if no map tells any two rivals apart.
std::optional<TestMap> test_map_for(const Readings& readings, const std::vector<RuleReading>& rivals,
                                    const std::vector<RuleReading>& neighbours, const Map& model,
                                    const Workers& workers);

}  // namespace warcast::classroom
