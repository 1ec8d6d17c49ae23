// Tables, for a terminal and for a spreadsheet.
#pragma once

#include <string>
#include <vector>

#include <warcast/game/summary.hpp>

namespace warcast::cli {

/// A cell as a person reads it: digits grouped, and not yet escaped.
std::string cell_text(const Cell& cell);

/// Aligned, with numbers to the right, and fitted to the page. Text is made printable here.
void print_table(const Table& table);

/// One line of CSV. Text that a spreadsheet would run as a formula gets an apostrophe before it.
std::string csv_line(const std::vector<Cell>& cells);
void print_csv(const Table& table);

}  // namespace warcast::cli
