#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace warcast::classroom {

struct CsvRecord {
    std::int64_t line = 0;           ///< the line on which it begins, from 1
    std::vector<std::string> cells;  ///< trimmed, and with each run of white space as one space
    bool unclosed = false;           ///< a quote in it never ends, so it was read as one line
};

/// Reads RFC 4180, with any separator and line ending, and with spaces allowed around quotes.
class CsvReader {
public:
    /// The text is UTF-8, and must outlive the reader.
    CsvReader(std::string_view text, char separator) : text_(text), separator_(separator) {}

    std::optional<CsvRecord> next();

private:
    std::string take_cell(CsvRecord& record);
    std::optional<std::string> take_quoted();

    std::string_view text_;
    char separator_;
    std::int64_t line_ = 1;
};

}  // namespace warcast::classroom
