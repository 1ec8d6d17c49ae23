// Makes a failing map small enough to step through.
#pragma once

#include <array>

#include <warcast/classroom/diagnose/examination.hpp>

namespace warcast::classroom {

/// Orders maps by their villages, their roads, their stops, their other inhabitants, and last their army.
std::array<std::int64_t, 5> bulk_of(const Draft& draft);

/// Moves to a smaller map for as long as one still fails, in about `runs` runs at most.
const Probe& shrink(Examination& exam, const MapMaker& maker, const Probe& failure,
                    const std::function<bool(const Probe&)>& still_fails, std::size_t runs);

}  // namespace warcast::classroom
