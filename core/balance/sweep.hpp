// Which values a balance tries, and which of them is the fairest.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace warcast {

/// An edge no larger than this, either way, is an even match.
inline constexpr double even_enough = 0.05;

/// An edge is our expected survivors less theirs, over the count, averaged over moving first and second.
struct SweepPoint {
    std::int64_t value = 0;
    std::vector<double> edges;    ///< one for each opponent
    bool sampled = false;         ///< whether any edge comes from sampled odds
    bool too_many_rolls = false;  ///< whether any is sampled because a hook rolls too often

    /// The mean of `edges`.
    [[nodiscard]] double edge() const;
};

/// A sweep is in order of value, and is never empty.
using Sweep = std::vector<SweepPoint>;

using Measure = std::function<std::vector<SweepPoint>(const std::vector<std::int64_t>& values)>;

/// Measures every value, or else 100 evenly spaced ones and then closes in on the best.
Sweep sweep_between(std::int64_t from, std::int64_t to, const Measure& measure);

/// The point whose mean edge, or edge against one opponent, is nearest 0. A tie goes to the smaller value.
const SweepPoint& most_even(const Sweep& sweep);
const SweepPoint& most_even_against(const Sweep& sweep, std::size_t opponent);

/// The value whose largest edge is smallest, if that edge is within `even_enough`.
std::optional<std::int64_t> even_against_all(const Sweep& sweep);

}  // namespace warcast
