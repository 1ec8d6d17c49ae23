#include "views/table.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include <warcast/base/overloaded.hpp>
#include <warcast/base/text.hpp>

#include "cli/terminal.hpp"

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

// fmt knows how wide each character is, and shows it by how much it pads.
std::size_t display_width(const std::string& text) {
    const std::size_t room = 2 * text.size();
    return room + text.size() - fmt::formatted_size("{:<{}}", text, room);
}

void print_table(const Table& table) {
    const std::size_t count = table.columns.size();
    std::vector<std::vector<std::string>> lines(table.rows.size() + 1, std::vector<std::string>(count));
    std::vector<std::size_t> widths(count);
    std::vector<bool> numeric(count);
    for (std::size_t line = 0; line < lines.size(); ++line) {
        for (std::size_t column = 0; column < count; ++column) {
            const Cell cell = line == 0 ? Cell(table.columns[column]) : table.rows[line - 1][column];
            lines[line][column] = printable(cell_text(cell));
            widths[column] = std::max(widths[column], display_width(lines[line][column]));
            numeric[column] = numeric[column] || !std::holds_alternative<std::string>(cell);
        }
    }
    if (!table.title.empty()) {
        print_line(styled(printable(table.title), Style::strong));
    }
    for (const std::vector<std::string>& cells : lines) {
        std::string line;
        for (std::size_t column = 0; column < count; ++column) {
            line += numeric[column] ? fmt::format("{:>{}}  ", cells[column], widths[column])
                                    : fmt::format("{:<{}}  ", cells[column], widths[column]);
        }
        line.erase(line.find_last_not_of(' ') + 1);
        print_line(styled(line, &cells == lines.data() ? Style::faint : Style::plain));
    }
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
