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

inline constexpr double line_height = 15;

/// Writes a length to a tenth of a pixel.
std::string pixels(double value);

const char* colour_of(Allegiance side);

Shape symbol_shape(Allegiance side, Point centre);
Shape village_box_shape(const Box& box, Allegiance side, bool has_role);

/// The patch behind a cost's label, which hides the road there.
Shape cost_box_shape(const Box& box);

/// A stroke for each route that follows the road, and an arrowhead if it has a direction.
std::vector<Shape> road_shapes(const DrawnRoad& road, const Curve& curve, bool one_way);

}  // namespace warcast::drawing
