#include <array>

#include <fmt/format.h>

#include <warcast/drawing/lettering.hpp>
#include <warcast/drawing/shapes.hpp>

namespace warcast::drawing {
namespace {

constexpr const char* paper = "#ffffff";
constexpr const char* ink = "#1f2430";
constexpr const char* road_brown = "#8a7d68";
constexpr const char* brass = "#856000";

struct Font {
    const char* name;
    double size;
    bool bold;
    const char* colour;
    const char* plate;
    const char* border;
};

const Font& font_of(Caption::Kind kind) {
    static constexpr std::array<Font, 4> fonts{{{"role", 12, true, paper, brass, brass},
                                                {"name", 14, true, ink, paper, "none"},
                                                {"detail", 12, false, "#4a505c", paper, "none"},
                                                {"cost", 12, true, ink, paper, road_brown}}};
    return fonts.at(static_cast<std::size_t>(kind));
}

std::string coordinates(Point point) { return pixels(point.x) + " " + pixels(point.y); }

Shape rectangle(const Box& box, std::string classes, const char* fill, const char* border) {
    return {"rect",
            {{"class", std::move(classes)},
             {"x", pixels(box.top_left().x)},
             {"y", pixels(box.top_left().y)},
             {"width", pixels(box.size.width)},
             {"height", pixels(box.size.height)},
             {"rx", pixels(line_height / 2)},
             {"fill", fill},
             {"stroke", border}}};
}

Shape stroke(const std::string& path, const char* classes, const char* colour, double width,
             const char* dashes = "none") {
    return {"path",
            {{"class", classes},
             {"d", path},
             {"fill", "none"},
             {"stroke", colour},
             {"stroke-width", pixels(width)},
             {"stroke-dasharray", dashes}}};
}

Shape arrowhead(Point tail, Point tip, bool on_the_route) {
    const double size = on_the_route ? 14 : 10;
    const Point across = normal(tail, tip);
    const Point base = tip - (size * Point{across.y, -across.x});
    const Point wing = (on_the_route ? 0.65 : 0.45) * size * across;
    return {"path",
            {{"class", on_the_route ? "arrow marched" : "arrow"},
             {"d",
              "M" + coordinates(tip) + "L" + coordinates(base + wing) + " " + coordinates(base - wing) + "z"},
             {"fill", on_the_route ? colour_of(Allegiance::own) : road_brown}}};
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

Shape seal_shape(Allegiance side, Point centre, double radius) {
    constexpr double emblem_radius = 16;
    constexpr std::array emblems{
        "M-7-9h2v1h13l-3.5 4.5 3.5 4.5h-13v9h-2z", "M0-10l10 9h-3v9h-4.5v-6h-5v6h-4.5v-9h-3z",
        "M-8-9h4v3h2v-3h4v3h2v-3h4v6l-2 2v7l1.5 3h-5v-4a2.5 2.5 0 0 0-5 0v4h-5l1.5-3v-7l-2-2z"};
    return {
        "g",
        {{"class", std::string("seal ") + side_keyword(side)},
         {"transform", fmt::format("translate({}) scale({})", coordinates(centre), radius / emblem_radius)}},
        {{"circle", {{"r", pixels(emblem_radius)}, {"fill", colour_of(side)}}},
         {"path", {{"d", emblems.at(static_cast<std::size_t>(side))}, {"fill", paper}}}}};
}

Shape ring_shape(Point centre, double radius) {
    return {"circle",
            {{"class", "ring"},
             {"cx", pixels(centre.x)},
             {"cy", pixels(centre.y)},
             {"r", pixels(radius)},
             {"fill", paper},
             {"stroke", brass},
             {"stroke-width", "3"}}};
}

Shape village_box_shape(const Box& box) { return rectangle(box, "box", "none", "none"); }

Shape plate_shape(const Box& box, Caption::Kind kind) {
    const Font& font = font_of(kind);
    return rectangle(box, std::string(font.name) + "-plate", font.plate, font.border);
}

std::vector<Shape> road_shapes(const DrawnRoad& road, const Curve& curve, std::pair<Point, Point> seals,
                               bool one_way) {
    const std::string path =
        fmt::format("M{}L{}Q{} {}L{}", coordinates(seals.first), coordinates(curve.from),
                    coordinates(curve.control), coordinates(curve.to), coordinates(seals.second));
    std::vector<Shape> shapes;
    const bool taken = road.marched || road.ahead;
    if (road.failed) {
        shapes.push_back(stroke(path, "road failed", colour_of(Allegiance::enemy), taken ? 11 : 5, "8 5"));
    }
    if (taken) {
        shapes.push_back(road.marched ? stroke(path, "road marched", colour_of(Allegiance::own), 6)
                                      : stroke(path, "road ahead", colour_of(Allegiance::own), 4, "3 5"));
    } else if (!road.failed) {
        shapes.push_back(stroke(path, "road", road_brown, 1.6));
    }
    if (one_way || taken) {
        shapes.push_back(arrowhead(curve.control, road.backwards ? curve.from : curve.to, taken));
    }
    return shapes;
}

}  // namespace warcast::drawing
