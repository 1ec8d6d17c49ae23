#include "render/grid.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

#include <warcast/base/text.hpp>

namespace warcast::app {
namespace {

using Lines = std::vector<std::string>;

constexpr std::size_t gutter = 2;
constexpr std::size_t short_text = 16;  // text this short is never wrapped
constexpr std::size_t narrowest_wrap = 12;
constexpr std::size_t lines_a_cell = 4;  // a cell wrapped over more lines is hard to read

struct GridColumn {
    std::size_t index = 0;
    std::size_t width = 0;
    std::size_t cells_width = 0;  // enough for every cell, if the heading is wrapped
    std::size_t least_width = 0;
};

using GridColumns = std::vector<GridColumn>;

std::size_t widest_of(const Lines& lines) {
    return std::accumulate(
        lines.begin(), lines.end(), std::size_t{0},
        [](std::size_t widest, const std::string& line) { return std::max(widest, display_width(line)); });
}

GridColumns measure_columns(const Grid& grid) {
    GridColumns columns;
    for (std::size_t index = 0; index < grid.headings.size(); ++index) {
        std::size_t cells = widest_of(wrapped(grid.headings[index], 0));
        std::size_t word = cells;
        for (const Lines& row : grid.rows) {
            const std::size_t width = display_width(row[index]);
            cells = std::max(cells, width);
            word = width > word ? std::max(word, widest_of(wrapped(row[index], 0))) : word;
        }
        columns.push_back({.index = index,
                           .width = std::max(cells, display_width(grid.headings[index])),
                           .cells_width = cells,
                           .least_width = cells <= short_text
                                              ? cells
                                              : std::max({word, narrowest_wrap, cells / lines_a_cell})});
    }
    return columns;
}

/// Narrows the columns, those with most to spare first, until they fit or are all down to their `floor`.
bool narrow_to(GridColumns& columns, std::size_t width, std::size_t GridColumn::* floor) {
    std::size_t total = 0;
    for (const GridColumn& column : columns) {
        total += column.width + gutter;
    }
    const auto spare = [floor](const GridColumn& column) { return column.width - column.*floor; };
    for (; total > width + gutter; --total) {
        GridColumn& loosest = *std::ranges::max_element(columns, {}, spare);
        if (spare(loosest) == 0) {
            return false;
        }
        --loosest.width;
    }
    return true;
}

std::optional<GridColumns> fitted_to(GridColumns columns, std::size_t width) {
    const bool fits = narrow_to(columns, width, &GridColumn::cells_width) ||
                      narrow_to(columns, width, &GridColumn::least_width);
    return fits ? std::optional(std::move(columns)) : std::nullopt;
}

void add_side_by_side(Lines& lines, const Lines& cells, const GridColumns& columns,
                      const std::vector<bool>& numeric, std::size_t indent) {
    std::vector<Lines> pieces;
    std::size_t height = 0;
    for (const GridColumn& column : columns) {
        height = std::max(height, pieces.emplace_back(wrapped(cells[column.index], column.width)).size());
    }
    for (std::size_t level = 0; level < height; ++level) {
        std::string& line = lines.emplace_back(indent, ' ');
        for (std::size_t place = 0; place < columns.size(); ++place) {
            const std::string piece = level < pieces[place].size() ? pieces[place][level] : "";
            const std::size_t gap =
                columns[place].width - std::min(columns[place].width, display_width(piece));
            const std::size_t before = numeric[columns[place].index] ? gap : 0;
            line.append(before, ' ').append(piece).append(gap - before + gutter, ' ');
        }
        line.erase(line.find_last_not_of(' ') + 1);
    }
}

/// Adds `label` and then the text, whose later lines are indented as far as its first. Empty text adds
/// nothing.
void add_labelled(Lines& lines, std::string label, const std::string& text, std::size_t width) {
    const std::size_t indent = display_width(label);
    for (const std::string& line : text.empty() ? Lines() : wrapped(text, width - std::min(width, indent))) {
        // A long path fits more often without the indent.
        if (indent + display_width(line) > width && display_width(line) + gutter <= width) {
            if (const std::size_t last = label.find_last_not_of(' '); last != std::string::npos) {
                lines.push_back(label.substr(0, last + 1));
            }
            label.assign(gutter, ' ');
        }
        lines.push_back(std::exchange(label, std::string(indent, ' ')) + line);
    }
}

/// The column that is set `apart` goes above the rest of its row if it is the first, and otherwise below.
GridLines as_rows(const Grid& grid, const GridColumns& columns, std::optional<std::size_t> apart,
                  std::size_t width) {
    const auto add_row = [&](Lines& lines, const Lines& cells) {
        if (apart == 0U) {
            add_labelled(lines, "", cells[0], width);
        }
        add_side_by_side(lines, cells, columns, grid.numeric, apart == 0U ? gutter : 0);
        if (apart && *apart > 0) {
            add_labelled(lines, std::string(gutter, ' '), cells[*apart], width);
        }
    };
    GridLines lines;
    add_row(lines.head, grid.headings);
    for (const Lines& row : grid.rows) {
        add_row(lines.body, row);
    }
    return lines;
}

GridLines as_stack(const Grid& grid, std::size_t width) {
    const std::size_t indent = widest_of(grid.headings) + gutter;
    GridLines lines;
    for (const Lines& row : grid.rows) {
        if (!lines.body.empty()) {
            lines.body.emplace_back();
        }
        for (std::size_t index = 0; index < row.size(); ++index) {
            const std::string& heading = grid.headings[index];
            add_labelled(lines.body, heading + std::string(indent - display_width(heading), ' '), row[index],
                         width);
        }
    }
    return lines;
}

}  // namespace

GridLines lay_out(const Grid& grid, std::size_t width) {
    GridColumns columns = measure_columns(grid);
    if (const auto all = fitted_to(columns, width)) {
        return as_rows(grid, *all, std::nullopt, width);
    }
    const auto text_width = [&grid](const GridColumn& column) {
        return grid.numeric[column.index] ? 0 : column.cells_width;
    };
    if (const auto widest = std::ranges::max_element(columns, {}, text_width); text_width(*widest) > 0) {
        const std::size_t apart = widest->index;
        columns.erase(widest);
        if (const auto others = fitted_to(columns, apart == 0 ? width - std::min(width, gutter) : width)) {
            return as_rows(grid, *others, apart, width);
        }
    }
    return as_stack(grid, width);
}

}  // namespace warcast::app
