#pragma once

#include <vector>

#include <warcast/drawing/geometry.hpp>

namespace warcast::drawing {

/// A quadratic Bézier curve.
struct Curve {
    Point from;
    Point control;
    Point to;

    /// From the border of one box to that of the other. Its middle lies `bend` to one side.
    static Curve between(const Box& from, const Box& to, double bend);

    /// `share` runs from 0 to 1.
    [[nodiscard]] Point at(double share) const;

    /// The corners of a polyline that is within half a pixel of it.
    [[nodiscard]] std::vector<Point> flattened() const;
};

}  // namespace warcast::drawing
