// Fits a table to a width without cutting a word or a number.
#pragma once

#include <string>
#include <vector>

namespace warcast::app {

/// A table whose cells are all printable text.
struct Grid {
    std::vector<std::string> headings;
    std::vector<std::vector<std::string>> rows;
    std::vector<bool> numeric;  ///< for each column: it is aligned to the right
};

struct GridLines {
    std::vector<std::string> head;
    std::vector<std::string> body;
};

/// Takes the first of these that fits: a line a row; wrapped headings; wrapped cells; the widest text on a
/// line of its own in each row; a line a cell.
GridLines lay_out(const Grid& grid, std::size_t width);

}  // namespace warcast::app
