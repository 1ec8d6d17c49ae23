#pragma once

#include <warcast/drawing/shapes.hpp>
#include <warcast/language/language.hpp>

namespace warcast::drawing {

/// A diagram, laid out. Each village is a seal between its name and its garrison, and each cost lies on its
/// road, clear of all others.
struct Picture {
    Size size;
    std::vector<Box> villages;
    std::vector<Box> costs;
    Shape shapes;
};

/// What fills an upright A4 page, within its margins and above a legend, when the smallest type is 8 points.
inline constexpr Size a4_sheet{790, 1070};

/// The picture takes the shape of `sheet`, which a large map outgrows.
Picture picture_of(const Diagram& diagram, const Language& language, Size sheet);

}  // namespace warcast::drawing
