// Text on a drawing, measured without a font.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace warcast::drawing {

/// Makes a name printable, and ends it with an ellipsis if it would take more than a few lines.
std::string shortened(std::string_view name);

/// Breaks text into lines that fit a village's box. A word that is too long is broken.
std::vector<std::string> lines_of(std::string_view text);

/// About the width of the text in Helvetica, as a multiple of the font's size.
double width_in_ems(std::string_view text);

}  // namespace warcast::drawing
