// The frequencies of the losses that still matter after many steps.
#pragma once

#include <numbers>

#include <warcast/odds/lattice/wedge.hpp>

namespace warcast::odds {

/// One frequency of the discrete Fourier transform, from 0 to half the window. Those above are conjugates.
struct Wave {
    std::int64_t frequency = 0;
    Mode mode;
    Complex amplitude = {};  ///< at the step after the last entry
};

inline double angle_of(std::int64_t frequency, std::int64_t window) {
    return 2 * std::numbers::pi * as_double(frequency) / as_double(window);
}

/// Finds every frequency that has not faded by the wedge's first exit. They lie round 0, and round other
/// frequencies if losses come in pairs or nearly so. Returns nothing if one of them has two lasting modes.
std::optional<std::vector<Wave>> lasting_waves(Transfer& transfer, const Trend& trend, const Wedge& wedge,
                                               Budget& budget);

}  // namespace warcast::odds
