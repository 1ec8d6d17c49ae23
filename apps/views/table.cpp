#include "views/table.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include <warcast/base/overloaded.hpp>
#include <warcast/base/text.hpp>

#include "cli/terminal.hpp"
#include "views/grid.hpp"

namespace warcast::cli {
namespace {

std::string csv_text(const std::string& raw) {
    std::string text = printable(raw);
    if (const std::size_t first = text.find_first_not_of(' ');
        first != std::string::npos && std::string_view("=+-@").find(text[first]) != std::string_view::npos) {
        text.insert(0, "'");
    }
    if (text.find_first_of("\",;") == std::string::npos) {
        return text;
    }
    std::string quoted = "\"";
    for (const char c : text) {
        quoted.append(c == '"' ? 2 : 1, c);
    }
    return quoted + '"';
}

}  // namespace

std::string cell_text(const Cell& cell) {
    return std::visit(Overloaded{[](const std::string& text) { return text; },
                                 [](std::int64_t number) { return grouped(number); },
                                 [](double number) {
                                     const double size = std::abs(number);
                                     const bool plain = size == 0 || (size >= 0.1 && size < 1e15);
                                     return plain ? fmt::format("{:.2f}", number)
                                                  : fmt::format("{:.3g}", number);
                                 }},
                      cell);
}

void print_table(const Table& table) {
    Grid grid{.numeric = std::vector<bool>(table.columns.size())};
    std::ranges::transform(table.columns, std::back_inserter(grid.headings), printable);
    for (const std::vector<Cell>& row : table.rows) {
        std::vector<std::string>& cells = grid.rows.emplace_back();
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            cells.push_back(printable(cell_text(row[column])));
            grid.numeric[column] = grid.numeric[column] || !std::holds_alternative<std::string>(row[column]);
        }
    }
    if (!table.title.empty()) {
        for (const std::string& line : wrapped(printable(table.title), page_width())) {
            print_line(styled(line, Style::strong));
        }
    }
    const GridLines lines = lay_out(grid, page_width());
    for (const std::string& line : lines.head) {
        print_line(styled(line, Style::faint));
    }
    std::ranges::for_each(lines.body, print_line);
}

std::string csv_line(const std::vector<Cell>& cells) {
    std::string line;
    for (const Cell& cell : cells) {
        line += &cell == cells.data() ? "" : ",";
        line += std::visit(
            Overloaded{[](const std::string& text) { return text.empty() ? text : csv_text(text); },
                       [](auto number) { return fmt::to_string(number); }},
            cell);
    }
    return line;
}

void print_csv(const Table& table) {
    print_line(csv_line({table.columns.begin(), table.columns.end()}));
    for (const std::vector<Cell>& row : table.rows) {
        print_line(csv_line(row));
    }
}

}  // namespace warcast::cli
