// Where the paths through a block run, but for a negligible chance.
#pragma once

#include <warcast/odds/lattice/transfer.hpp>

namespace warcast::odds {

/// Counts of losses and steps stay below 2^53, so nothing is lost.
inline double as_double(std::int64_t count) { return static_cast<double>(count); }

/// How the other side's losses grow with the steps of a long battle.
struct Trend {
    /// Returns nothing if the chain does not forget where it began, within so many steps and so much work. A
    /// chain with a period or with several classes never does.
    static std::optional<Trend> of(Transfer& transfer, std::int64_t most_steps, double most_work);

    Mode steady;           ///< at z = 1
    double mean = 0;       ///< of one step
    double deviation = 0;  ///< the standard deviation of m steps, over the square root of m
};

/// The paths from some entries run between two lines, and so leave the block by a short stretch of its edges.
struct Wedge {
    /// A bound on the other side's losses, by the clock side's.
    struct Line {
        double slope = 0;
        double offset = 0;

        [[nodiscard]] double at(std::int64_t step) const { return offset + (slope * as_double(step)); }
    };

    /// Returns nothing if the losses have too heavy a tail.
    static std::optional<Wedge> of(std::span<const Cell> entries, const Block& block, Transfer& transfer,
                                   const Trend& trend);

    /// The fewest and the most whole steps from an entry to an exit.
    [[nodiscard]] std::int64_t shortest() const { return first_exit - last_entry - 1; }
    [[nodiscard]] std::int64_t longest() const { return last_exit - first_entry; }

    Line lower;
    Line upper;
    std::int64_t first_entry = 0;  ///< these four are losses of the clock side
    std::int64_t last_entry = 0;
    std::int64_t first_exit = 0;
    std::int64_t last_exit = 0;
    std::int64_t window =
        0;  ///< an odd length for the Fourier transform, which holds the wedge at its widest
};

}  // namespace warcast::odds
