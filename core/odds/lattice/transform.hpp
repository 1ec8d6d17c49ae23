// Crosses a large block at once, by the discrete Fourier transform of the losses.
#pragma once

#include <warcast/odds/lattice/block.hpp>

namespace warcast::odds {

/// Adds to `crossing` what becomes of the entries for which the method is both sound and quicker than a
/// sweep, and returns the other entries.
std::vector<Cell> cross_by_transform(const Block& block, std::vector<Cell> entries, Duels& duels,
                                     Budget& budget, Crossing& crossing);

}  // namespace warcast::odds
