// Tables, for a reader and for a spreadsheet.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include <warcast/game/summary.hpp>

#include "render/sink.hpp"

namespace warcast::app {

using TextCell = std::variant<Message, std::int64_t, double>;

/// A Table for a person, whose words are still to be translated.
struct TextTable {
    Message title;
    std::vector<Message> columns;
    std::vector<std::vector<TextCell>> rows;  ///< each as long as `columns`
};

template <class AnyCell>
AnyCell or_blank(const auto& number) {
    return number ? AnyCell(*number) : AnyCell();
}

Message cell_words(const TextCell& cell);

/// A table that a game left in the log, with the words that its catalogue knows.
TextTable recognised(const Table& table, const Language& language, const std::string& game);

/// Aligns the columns, with numbers to the right, and fits them to the page.
void print_table(Sink& out, const TextTable& table);

/// The same, but with one line for each row, however narrow the page is.
void print_unwrapped(Sink& out, const TextTable& table);

/// Lines up columns of figures that are held as words.
void align_right(const Sink& out, TextTable& table, const std::vector<std::size_t>& columns);

/// Text that a spreadsheet would run as a formula gets an apostrophe before it.
struct CsvDialect {
    std::string_view start;  ///< comes before the header
    char separator = ',';
    char decimal_mark = '.';
    std::string_view line_end = "\n";

    /// Returns plain CSV, unless `out` is for Excel, which needs a byte order mark to read UTF-8, and splits
    /// at semicolons wherever the decimal mark is a comma.
    static CsvDialect of(const Sink& out);

    [[nodiscard]] std::string header(const std::vector<std::string>& columns) const;
    [[nodiscard]] std::string row(const std::vector<Cell>& cells) const;
};

void print_csv(Sink& out, const Table& table);

}  // namespace warcast::app
