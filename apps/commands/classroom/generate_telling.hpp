#pragma once

#include "commands/classroom/generate_work.hpp"

namespace warcast::service {

/// Fills in an exam's maps, its departures and those unshown. It is a greedy set cover: each map is the one
/// that shows the most departures that those before it do not. The brief must name its races.
void choose_telling_maps(const GenerateRequest& request, const Environment& environment, Exam& exam);

}  // namespace warcast::service
