// The parts of a picture, as SVG elements. Each has its colours for paper, and a class by which a page may
// change them.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include <warcast/drawing/curve.hpp>
#include <warcast/drawing/diagram.hpp>

namespace warcast::drawing {

struct Shape {
    std::string tag;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::vector<Shape> children;
    std::string text;
};

/// A line of text. It is stretched or squeezed to its width, so that it fits in any font.
struct Caption {
    enum class Kind : std::uint8_t { role, name, detail, cost };

    Kind kind = Kind::detail;
    std::string text;

    [[nodiscard]] double width() const;
    [[nodiscard]] Shape centred_at(Point centre) const;
};

inline constexpr double line_height = 17;

/// Writes a length to a tenth of a pixel.
std::string pixels(double value);

const char* colour_of(Allegiance side);

/// A disc with the side's emblem: a banner for ours, a house for an ally and a tower for the enemy.
Shape seal_shape(Allegiance side, Point centre, double radius);

/// Sets the start and the goal apart.
Shape ring_shape(Point centre, double radius);

/// Invisible. It is what a reader of a page picks.
Shape village_box_shape(const Box& box);

/// The patch behind text of this kind, which hides the roads there.
Shape plate_shape(const Box& box, Caption::Kind kind);

/// A stroke for each route that follows the road, and an arrowhead if it has a direction. The strokes run on
/// from the ends of the curve to `seals`.
std::vector<Shape> road_shapes(const DrawnRoad& road, const Curve& curve, std::pair<Point, Point> seals,
                               bool one_way);

}  // namespace warcast::drawing
