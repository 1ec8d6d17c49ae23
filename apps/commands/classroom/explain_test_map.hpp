// A small map on which readings that agree elsewhere disagree.
#pragma once

#include "commands/classroom/readings.hpp"

namespace warcast::service {

struct TestMap {
    std::string text;                 ///< as a map file
    std::vector<MapAnswer> answers;   ///< under each of the rivals
    std::size_t different = 0;        ///< how many answers there are, if only a victory's numbers count
    std::size_t with_neighbours = 0;  ///< the same, with the answers of the neighbours too
};

/// The best of a fixed series of random maps with these races, the first of which marches. None if no map
/// tells any two `rivals` apart. Among equals, it takes one that tells `neighbours` from them too.
std::optional<TestMap> test_map_for(const Readings& readings, const std::vector<RuleReading>& rivals,
                                    const std::vector<RuleReading>& neighbours,
                                    const std::vector<std::string>& races, const Progress& progress);

}  // namespace warcast::service
