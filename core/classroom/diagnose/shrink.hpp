// Makes a failing map small enough to step through.
#pragma once

#include <warcast/classroom/diagnose/examination.hpp>

namespace warcast::classroom {

/// Orders maps from the small to the large.
struct Bulk {
    std::size_t villages = 0;
    std::size_t roads = 0;
    std::int64_t stops = 0;
    std::int64_t others = 0;  ///< the allies and the enemies
    std::int64_t army = 0;

    auto operator<=>(const Bulk&) const = default;
};

Bulk bulk_of(const Draft& draft);

/// Moves to a smaller map for as long as one still fails, in about `runs` runs at most.
const Probe& shrink(Examination& exam, const MapMaker& maker, const Probe& failure,
                    const std::function<bool(const Probe&)>& still_fails, std::size_t runs);

}  // namespace warcast::classroom
