// Turns the runs that fail into a few bugs, each with its area, its race and a small map.
#pragma once

#include <warcast/classroom/diagnose/examination.hpp>

namespace warcast::classroom {

/// The most basic comes first. There is at least one if any run has failed.
std::vector<ProgramBug> find_bugs(Examination& exam, MapMaker& maker);

}  // namespace warcast::classroom
