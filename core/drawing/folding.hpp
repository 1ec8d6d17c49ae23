// Bends a long drawing to the shape of a sheet, on which a straight one would be too small to read.
#pragma once

#include <vector>

#include <warcast/drawing/geometry.hpp>

namespace warcast::drawing {

/// The ways to put down a drawing that lies along the x axis, in which an edge is about 1 long. The plainest
/// come first: as it is, wound into more and more rows, and then each of those stood upright.
std::vector<std::vector<Point>> foldings(const std::vector<Point>& places);

}  // namespace warcast::drawing
