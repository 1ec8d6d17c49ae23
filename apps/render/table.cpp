#include "render/table.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <fmt/format.h>

#include <warcast/base/overloaded.hpp>
#include <warcast/base/text.hpp>

#include "render/grid.hpp"

namespace warcast::app {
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

void print_within(Sink& out, const TextTable& table, std::size_t width) {
    Grid grid{.numeric = std::vector<bool>(table.columns.size())};
    for (const Message& column : table.columns) {
        grid.headings.push_back(out.words(column));
    }
    for (const std::vector<TextCell>& row : table.rows) {
        std::vector<std::string>& cells = grid.rows.emplace_back();
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            cells.push_back(out.words(cell_words(row[column])));
            grid.numeric[column] = grid.numeric[column] || !std::holds_alternative<Message>(row[column]);
        }
    }
    if (!table.title.empty()) {
        for (const std::string& line : wrapped(out.words(table.title), width)) {
            out.line(line, Style::strong);
        }
    }
    const GridLines lines = lay_out(grid, width);
    for (const std::string& line : lines.head) {
        out.line(line, Style::faint);
    }
    for (const std::string& line : lines.body) {
        out.write_line(line);
    }
}

}  // namespace

Message cell_words(const TextCell& cell) {
    return std::visit(
        Overloaded{[](const Message& words) { return words; },
                   [](std::int64_t number) { return numeral(number); },
                   [](double number) {
                       const double size = std::abs(number);
                       const bool plain = size == 0 || (size >= 0.1 && size < 1e15);
                       return numeral(plain ? fmt::format("{:.2f}", number) : fmt::format("{:.3g}", number));
                   }},
        cell);
}

TextTable recognised(const Table& table, const Language& language, const std::string& game) {
    const Overloaded convert{
        [&](const std::string& text) -> TextCell { return language.recognise(text, game); },
        [](auto number) -> TextCell { return number; }};
    TextTable text{language.recognise(table.title, game)};
    for (const std::string& column : table.columns) {
        text.columns.push_back(language.recognise(column, game));
    }
    for (const std::vector<Cell>& row : table.rows) {
        std::vector<TextCell>& cells = text.rows.emplace_back();
        for (const Cell& cell : row) {
            cells.push_back(std::visit(convert, cell));
        }
    }
    return text;
}

void print_table(Sink& out, const TextTable& table) { print_within(out, table, out.display().width); }

void print_unwrapped(Sink& out, const TextTable& table) {
    print_within(out, table, std::numeric_limits<int>::max());
}

CsvDialect CsvDialect::of(const Sink& out) {
    if (!out.for_excel) {
        return {};
    }
    const bool comma = out.language()(numeral("0.5")) == "0,5";
    return {"\xEF\xBB\xBF", comma ? ';' : ',', comma ? ',' : '.', "\r\n"};
}

std::string CsvDialect::header(const std::vector<std::string>& columns) const {
    return std::string(start) + row({columns.begin(), columns.end()});
}

std::string CsvDialect::row(const std::vector<Cell>& cells) const {
    const Overloaded text_of{[](const std::string& text) { return text.empty() ? text : csv_text(text); },
                             [](std::int64_t number) { return fmt::to_string(number); },
                             [this](double number) {
                                 std::string digits = fmt::to_string(number);
                                 std::ranges::replace(digits, '.', decimal_mark);
                                 return digits;
                             }};
    std::string line;
    for (const Cell& cell : cells) {
        if (&cell != cells.data()) {
            line += separator;
        }
        line += std::visit(text_of, cell);
    }
    line += line_end;
    return line;
}

void print_csv(Sink& out, const Table& table) {
    const CsvDialect csv = CsvDialect::of(out);
    out.write(csv.header(table.columns));
    for (const std::vector<Cell>& row : table.rows) {
        out.write(csv.row(row));
    }
}

void align_right(const Sink& out, TextTable& table, const std::vector<std::size_t>& columns) {
    const auto width_of = [&out](const TextCell& cell) { return display_width(out.words(cell_words(cell))); };
    for (const std::size_t column : columns) {
        std::size_t width = width_of(table.columns[column]);
        for (const std::vector<TextCell>& row : table.rows) {
            width = std::max(width, width_of(row[column]));
        }
        const auto padded = [&](const TextCell& cell) {
            return verbatim(std::string(width - width_of(cell), ' ') + "{}", cell_words(cell));
        };
        table.columns[column] = padded(table.columns[column]);
        for (std::vector<TextCell>& row : table.rows) {
            row[column] = padded(row[column]);
        }
    }
}

}  // namespace warcast::app
