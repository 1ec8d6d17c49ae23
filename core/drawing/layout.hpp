#pragma once

#include <cstddef>
#include <vector>

#include <warcast/drawing/geometry.hpp>

namespace warcast::drawing {

/// Holds two nodes about `length` apart.
struct Spring {
    std::size_t from = 0;
    std::size_t to = 0;
    double length = 1;
};

/// Places one node or more, by Kamada and Kawai's method, the same way every time. The drawing lies along
/// the x axis, with node 0 towards the left. The time grows as the cube of `nodes`.
std::vector<Point> lay_out(std::size_t nodes, const std::vector<Spring>& springs);

}  // namespace warcast::drawing
