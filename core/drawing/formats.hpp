// A diagram as a file.
#pragma once

#include <string>

#include <warcast/drawing/diagram.hpp>
#include <warcast/language/language.hpp>

namespace warcast::drawing {

/// The diagram's picture, above a legend that also says what is left out.
std::string svg_of(const Diagram& diagram, const Language& language);

/// The diagram as input for Graphviz, which lays it out in its own way.
std::string dot_of(const Diagram& diagram, const Language& language);

}  // namespace warcast::drawing
