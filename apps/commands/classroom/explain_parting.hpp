// Where a march under one reading parts from that under the rules in force.
#pragma once

#include "commands/classroom/readings.hpp"

namespace warcast::service {

/// One moment, as each of the two marches has it.
struct Parting {
    std::string battle;     ///< the village, if both are fighting there
    std::int64_t turn = 0;  ///< of that battle, if the events are its turns
    Message in_force;
    Message departed;
};

/// The first event that differs. If it differs only in its day, then also the first that differs otherwise.
/// In a very long march only the first turns are compared, and after them the ends of the battles.
std::vector<Parting> partings(const Readings& readings, const Map& map, const RuleReading& reading,
                              std::int64_t turns, const Progress& progress);

}  // namespace warcast::service
