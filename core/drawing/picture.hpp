#pragma once

#include <warcast/drawing/shapes.hpp>
#include <warcast/language/language.hpp>

namespace warcast::drawing {

/// A diagram, laid out. Each village is a box that holds its name and garrison, and each cost lies on its
/// road, clear of all others.
struct Picture {
    Size size;
    std::vector<Box> villages;
    Shape shapes;
};

Picture picture_of(const Diagram& diagram, const Language& language);

}  // namespace warcast::drawing
