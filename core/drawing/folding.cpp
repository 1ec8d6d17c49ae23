#include <numbers>
#include <utility>

#include <warcast/drawing/folding.hpp>

namespace warcast::drawing {
namespace {

constexpr double between_rows = 1.2;

/// Winding distorts a drawing that is not this many times as long as it is broad.
constexpr double least_slenderness = 3.5;

/// Winds the strip to and fro, in rows of length `straight` that half circles join.
std::vector<Point> wound(std::vector<Point> places, const Box& strip, double straight, double radius) {
    const double lap = straight + (std::numbers::pi * radius);
    for (Point& place : places) {
        const double from_start = std::max(place.x - strip.top_left().x, 0.0);
        const double row = std::floor(from_start / lap);
        const double along = from_start - (row * lap);
        const double way = std::fmod(row, 2) == 0 ? 1 : -1;
        const double angle = std::max(along - straight, 0.0) / radius;
        const double reach = radius - (way * (place.y - strip.centre.y));
        place = {way * (std::min(along, straight) - (straight / 2) + (reach * std::sin(angle))),
                 (2 * radius * row) - (reach * std::cos(angle))};
    }
    return places;
}

}  // namespace

std::vector<std::vector<Point>> foldings(const std::vector<Point>& places) {
    const Box strip = bounds(places);
    const auto [span, breadth] = strip.size;
    const double radius = (between_rows + breadth) / 2;
    std::vector<std::vector<Point>> all{places};
    for (int rows = 2; span > least_slenderness * breadth; ++rows) {
        const double straight = (span - ((rows - 1) * std::numbers::pi * radius)) / rows;
        if (straight < 0.5) {
            break;
        }
        all.push_back(wound(places, strip, straight, radius));
    }
    const std::size_t lying = all.size();
    for (std::size_t folding = 0; folding < lying; ++folding) {
        std::vector<Point> upright = all[folding];
        for (Point& place : upright) {
            std::swap(place.x, place.y);
        }
        all.push_back(std::move(upright));
    }
    return all;
}

}  // namespace warcast::drawing
