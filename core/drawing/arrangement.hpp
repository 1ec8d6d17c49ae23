// Finds room for a graph whose nodes are boxes and whose edges have labels.
#pragma once

#include <vector>

#include <warcast/drawing/curve.hpp>

namespace warcast::drawing {

/// An edge between two different nodes.
struct Edge {
    std::size_t from = 0;
    std::size_t to = 0;
    double length = 1;  ///< wished for, where 1 is usual
    Size label;
};

/// All of it lies between the origin and `size`.
struct Arrangement {
    Size size;
    std::vector<Box> nodes;
    std::vector<Curve> edges;
    std::vector<Box> labels;  ///< one for each edge
};

/// No two boxes overlap. An edge touches no box but its two nodes and its label, which is centred on it. The
/// picture grows until that holds. It is the same every time, and needs one node at least. It is turned
/// or folded to fit `sheet`, or else to need the least shrinking.
Arrangement arrange(const std::vector<Size>& nodes, const std::vector<Edge>& edges, Size sheet);

}  // namespace warcast::drawing
