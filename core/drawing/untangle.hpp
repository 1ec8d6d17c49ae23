#pragma once

#include <random>
#include <vector>

#include <warcast/drawing/geometry.hpp>

namespace warcast::drawing {

/// All the edges between two nodes.
struct Bundle {
    std::size_t from = 0;
    std::size_t to = 0;
    Size gap;           ///< to be left between the two nodes
    double spread = 0;  ///< how far its edges stray from the straight line
};

/// Moves boxes off each other and off the edges of others, and undoes crossings, by a local search on an
/// energy like Davidson and Harel's. Each box is drawn towards its anchor. `stride` is the longest move.
void untangle(std::vector<Box>& nodes, const std::vector<Point>& anchors, const std::vector<Bundle>& bundles,
              double stride, std::mt19937& random);

}  // namespace warcast::drawing
