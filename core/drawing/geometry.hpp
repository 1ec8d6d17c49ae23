// Points and boxes, in pixels. The y axis points down.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace warcast::drawing {

struct Point {
    double x = 0;
    double y = 0;
};

inline Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
inline Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
inline Point operator*(double factor, Point a) { return {factor * a.x, factor * a.y}; }
inline double length(Point a) { return std::sqrt((a.x * a.x) + (a.y * a.y)); }

/// The unit vector at a right angle to the line from `a` to `b`.
inline Point normal(Point a, Point b) {
    const double span = length(b - a);
    return span > 0 ? Point{(a.y - b.y) / span, (b.x - a.x) / span} : Point{0, 1};
}

struct Size {
    double width = 0;
    double height = 0;

    /// The length of this size's projection on a unit vector.
    [[nodiscard]] double along(Point direction) const {
        return (width * std::abs(direction.x)) + (height * std::abs(direction.y));
    }
};

/// The scale at which a picture fits a sheet. It is never enlarged.
inline double fit(Size picture, Size sheet) {
    return std::min({1.0, sheet.width / picture.width, sheet.height / picture.height});
}

struct Box {
    Point centre;
    Size size;

    [[nodiscard]] Point top_left() const { return centre - Point{size.width / 2, size.height / 2}; }
    [[nodiscard]] Point bottom_right() const { return centre + Point{size.width / 2, size.height / 2}; }
    [[nodiscard]] Box grown(double margin) const {
        return {centre, {size.width + (2 * margin), size.height + (2 * margin)}};
    }
};

/// The least box that holds one point or more.
inline Box bounds(const std::vector<Point>& points) {
    const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
    return {{(left.x + right.x) / 2, (top.y + bottom.y) / 2}, {right.x - left.x, bottom.y - top.y}};
}

/// How far one box must move to clear the other. It is 0 or less if they are apart.
inline double overlap(const Box& a, const Box& b) {
    return std::min(((a.size.width + b.size.width) / 2) - std::abs(a.centre.x - b.centre.x),
                    ((a.size.height + b.size.height) / 2) - std::abs(a.centre.y - b.centre.y));
}

/// The same for a box and a line segment, by the separating axis theorem.
inline double overlap(const Box& box, Point a, Point b) {
    const double upright =
        overlap(box, {{(a.x + b.x) / 2, (a.y + b.y) / 2}, {std::abs(a.x - b.x), std::abs(a.y - b.y)}});
    if (upright <= 0) {
        return upright;
    }
    const Point across = normal(a, b);
    const double offset = ((box.centre.x - a.x) * across.x) + ((box.centre.y - a.y) * across.y);
    return std::min(upright, (box.size.along(across) / 2) - std::abs(offset));
}

/// Segments that share an end do not cross.
inline bool cross(Point a, Point b, Point c, Point d) {
    const auto side = [](Point from, Point to, Point other) {
        return ((to.x - from.x) * (other.y - from.y)) - ((to.y - from.y) * (other.x - from.x));
    };
    return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
}

}  // namespace warcast::drawing
