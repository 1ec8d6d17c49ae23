#include <array>

#include <fmt/format.h>

#include <warcast/drawing/lettering.hpp>
#include <warcast/drawing/shapes.hpp>

namespace warcast::drawing {
namespace {

constexpr const char* paper = "#ffffff";
constexpr const char* ink = "#1f2430";
constexpr const char* road_grey = "#7b7f88";

struct Font {
    const char* name;
    double size;
    bool bold;
    const char* colour;
};

const Font& font_of(Caption::Kind kind) {
    static constexpr std::array<Font, 4> fonts{{{"role", 10, true, "#946800"},
                                                {"name", 12, true, ink},
                                                {"detail", 12, false, "#4a505c"},
                                                {"cost", 12, false, ink}}};
    return fonts.at(static_cast<std::size_t>(kind));
}

std::string coordinates(Point point) { return pixels(point.x) + " " + pixels(point.y); }

Shape rectangle(const Box& box, std::string classes) {
    return {"rect",
            {{"class", std::move(classes)},
             {"x", pixels(box.top_left().x)},
             {"y", pixels(box.top_left().y)},
             {"width", pixels(box.size.width)},
             {"height", pixels(box.size.height)},
             {"rx", "5"},
             {"fill", paper}}};
}

Shape stroke(const Curve& curve, const char* classes, const char* colour, double width,
             const char* dashes = "none") {
    const std::string path =
        "M" + coordinates(curve.from) + "Q" + coordinates(curve.control) + " " + coordinates(curve.to);
    return {"path",
            {{"class", classes},
             {"d", path},
             {"fill", "none"},
             {"stroke", colour},
             {"stroke-width", pixels(width)},
             {"stroke-dasharray", dashes}}};
}

Shape arrowhead(Point tail, Point tip, bool on_the_route) {
    const double size = on_the_route ? 13 : 10;
    const Point across = normal(tail, tip);
    const Point base = tip - (size * Point{across.y, -across.x});
    const Point wing = 0.42 * size * across;
    return {"path",
            {{"class", on_the_route ? "arrow marched" : "arrow"},
             {"d",
              "M" + coordinates(tip) + "L" + coordinates(base + wing) + " " + coordinates(base - wing) + "z"},
             {"fill", on_the_route ? ink : road_grey}}};
}

}  // namespace

double Caption::width() const {
    const Font& font = font_of(kind);
    return width_in_ems(text) * font.size * (font.bold ? 1.06 : 1);
}

Shape Caption::centred_at(Point centre) const {
    const Font& font = font_of(kind);
    return {"text",
            {{"class", font.name},
             {"x", pixels(centre.x)},
             {"y", pixels(centre.y + (0.35 * font.size))},
             {"font-size", pixels(font.size)},
             {"font-weight", font.bold ? "bold" : "normal"},
             {"fill", font.colour},
             {"textLength", pixels(width())},
             {"lengthAdjust", "spacingAndGlyphs"}},
            {},
            text};
}

std::string pixels(double value) { return fmt::format("{}", std::round(10 * value) / 10); }

const char* colour_of(Allegiance side) {
    return std::array{"#1d5fae", "#1d8a68", "#c2451e"}.at(static_cast<std::size_t>(side));
}

Shape symbol_shape(Allegiance side, Point centre) {
    constexpr std::array square_circle_triangle{"m-4.5-4.5h9v9h-9z", "m-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0z",
                                                "m0-5.5l6 10h-12z"};
    return {"path",
            {{"class", side_keyword(side)},
             {"d", "M" + coordinates(centre) + square_circle_triangle.at(static_cast<std::size_t>(side))},
             {"fill", colour_of(side)}}};
}

Shape village_box_shape(const Box& box, Allegiance side, bool has_role) {
    Shape shape = rectangle(box, std::string("box ") + side_keyword(side));
    shape.attributes.emplace_back("stroke", colour_of(side));
    shape.attributes.emplace_back("stroke-width", has_role ? "3" : "1.2");
    return shape;
}

Shape cost_box_shape(const Box& box) { return rectangle(box, "backing"); }

std::vector<Shape> road_shapes(const DrawnRoad& road, const Curve& curve, bool one_way) {
    std::vector<Shape> shapes;
    const bool taken = road.marched || road.ahead;
    if (road.failed) {
        shapes.push_back(stroke(curve, "road failed", colour_of(Allegiance::enemy), 7, "3 4"));
    }
    if (taken) {
        shapes.push_back(road.marched ? stroke(curve, "road marched", ink, 3.5)
                                      : stroke(curve, "road ahead", ink, 3.5, "3 4"));
    } else if (!road.failed) {
        shapes.push_back(stroke(curve, "road", road_grey, 1.2));
    }
    if (one_way || taken) {
        shapes.push_back(arrowhead(curve.control, road.backwards ? curve.from : curve.to, taken));
    }
    return shapes;
}

}  // namespace warcast::drawing
