#include <algorithm>
#include <array>
#include <utility>

#include <warcast/base/unicode.hpp>
#include <warcast/classroom/grade/csv_reader.hpp>

namespace warcast::classroom {
namespace {

std::string with_tidy_spaces(std::string_view text) {
    std::string tidy;
    bool space_owed = false;
    while (!text.empty()) {
        const std::string_view before = text;
        const char32_t code = take_character(text);
        if (code <= ' ' || is_space(code)) {
            space_owed = !tidy.empty();
        } else {
            tidy.append(std::exchange(space_owed, false) ? " " : "");
            tidy.append(before.substr(0, before.size() - text.size()));
        }
    }
    return tidy;
}

std::int64_t line_endings_in(std::string_view text) {
    return std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r'));
}

}  // namespace

std::optional<CsvRecord> CsvReader::next() {
    if (text_.empty()) {
        return std::nullopt;
    }
    CsvRecord record{.line = line_};
    record.cells.push_back(take_cell(record));
    while (text_.starts_with(separator_)) {
        text_.remove_prefix(1);
        record.cells.push_back(take_cell(record));
    }
    text_.remove_prefix(text_.starts_with("\r\n") ? 2 : std::min<std::size_t>(text_.size(), 1));
    ++line_;
    return record;
}

std::string CsvReader::take_cell(CsvRecord& record) {
    text_.remove_prefix(std::min(text_.find_first_not_of(' '), text_.size()));
    std::string cell;
    if (text_.starts_with('"')) {
        const std::optional<std::string> quoted = take_quoted();
        record.unclosed = record.unclosed || !quoted;
        cell = quoted.value_or("");
    }
    const std::array ends{separator_, '\r', '\n'};
    const std::string_view rest = text_.substr(0, text_.find_first_of(ends.data(), 0, ends.size()));
    text_.remove_prefix(rest.size());
    return with_tidy_spaces(cell.append(rest));
}

/// Takes nothing if the quotation never closes. A quotation that spans lines must also end its cell, or else
/// two stray quotes would swallow the rows between them.
std::optional<std::string> CsvReader::take_quoted() {
    std::string cell;
    std::string_view rest = text_.substr(1);
    for (std::size_t quote = 0; (quote = rest.find('"')) != std::string_view::npos;) {
        cell += rest.substr(0, quote);
        rest.remove_prefix(quote + 1);
        if (rest.starts_with('"')) {
            cell += '"';
            rest.remove_prefix(1);
            continue;
        }
        const std::int64_t lines = line_endings_in(cell);
        if (lines > 0 && !rest.empty() && rest[0] != separator_ && rest[0] != '\r' && rest[0] != '\n') {
            break;
        }
        line_ += lines;
        text_ = rest;
        return cell;
    }
    return std::nullopt;
}

}  // namespace warcast::classroom
