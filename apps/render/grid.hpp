// Fits a table to a width without cutting a word or a number.
#pragma once

#include <string>
#include <vector>

namespace warcast::app {

/// A table whose cells are all printable text.
struct Grid {
    std::vector<std::string> headings;
    std::vector<std::vector<std::string>> rows;
    std::vector<bool> numeric;  ///< says which columns are aligned to the right
};

struct GridLines {
    std::vector<std::string> head;
    std::vector<std::string> body;
};

/// Uses the first layout that fits: one line for each row; the same with wrapped headings; with wrapped
/// cells; with each row's widest text on a line of its own; and last, one line for each cell.
GridLines lay_out(const Grid& grid, std::size_t width);

}  // namespace warcast::app
