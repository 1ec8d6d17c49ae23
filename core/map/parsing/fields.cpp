#include <algorithm>
#include <array>
#include <cstdint>

#include <warcast/map/parsing/fields.hpp>

namespace warcast::parsing {
namespace {

/// Bytes that may end a field. 0x1A is the mark with which DOS ends a file.
constexpr auto may_end_field = [] {
    std::array<bool, 256> table{};
    for (const char byte : std::string_view(" \t\v\f\x1A,;#-=\xC2\xE2\xEF")) {
        table.at(static_cast<unsigned char>(byte)) = true;
    }
    return table;
}();

inline std::size_t space_length(std::string_view rest) {
    const char c = rest[0];
    if (static_cast<unsigned char>(c) < 0x80) {
        return c == ' ' || c == '\t' || c == '\v' || c == '\f' || c == '\x1A' ? 1 : 0;
    }
    // No-break spaces of three widths, and the byte order mark that joining two files leaves inside.
    for (const std::string_view wide : {"\u00A0", "\u2007", "\u202F", "\uFEFF"}) {
        if (rest.starts_with(wide)) {
            return wide.size();
        }
    }
    return 0;
}

inline std::size_t arrow_length(std::string_view rest) {
    constexpr std::string_view drawn = "→";
    if (rest[0] == '-' || rest[0] == '=') {
        return rest.size() > 1 && rest[1] == '>' ? 2 : 0;
    }
    return rest[0] == drawn[0] && rest.starts_with(drawn) ? drawn.size() : 0;
}

bool is_digit(char c) { return c >= '0' && c <= '9'; }

std::size_t bare_length(std::string_view rest, bool commas_in_numbers) {
    for (std::size_t at = 1; at < rest.size(); ++at) {
        const char c = rest[at];
        if (!may_end_field[static_cast<unsigned char>(c)]) {
            continue;
        }
        if (c == ',' && commas_in_numbers && is_digit(rest[at - 1]) && at + 1 < rest.size() &&
            is_digit(rest[at + 1])) {
            continue;
        }
        if (c == ' ' || c == ',' || c == ';' || c == '#' || space_length(rest.substr(at)) > 0 ||
            arrow_length(rest.substr(at)) > 0) {
            return at;
        }
    }
    return rest.size();
}

/// What stands between two fields.
struct Gap {
    std::size_t length = 0;
    std::size_t commas = 0;
    std::size_t semicolons = 0;
};

inline Gap gap_at(std::string_view rest) {
    Gap gap;
    while (gap.length < rest.size()) {
        const char c = rest[gap.length];
        const std::size_t step = c == ',' || c == ';' ? 1 : space_length(rest.substr(gap.length));
        if (step == 0) {
            break;
        }
        gap.commas += c == ',' ? 1 : 0;
        gap.semicolons += c == ';' ? 1 : 0;
        gap.length += step;
    }
    return gap;
}

/// Knows the errors that Excel, LibreOffice and Google Sheets write, in English and Spanish.
bool is_error_cell(std::string_view cell) {
    static constexpr std::array<std::string_view, 17> errors{
        "N/A",  "N/D",   "REF!",  "VALUE!", "VALOR!", "DIV/0!", "NAME?",  "NOMBRE?",        "NUM!",
        "NÚM!", "NULL!", "NULO!", "ERROR!", "CALC!",  "SPILL!", "FIELD!", "DESBORDAMIENTO!"};
    if (!cell.starts_with('#')) {
        return false;
    }
    cell.remove_prefix(cell.starts_with("#¡") || cell.starts_with("#¿") ? std::string_view("#¡").size() : 1);
    return std::ranges::find(errors, cell) != errors.end();
}

}  // namespace

void Fields::split(std::string_view line) {
    scan(line, false);
    if (has_quote_ && size() == 1 && !has_open_quote_) {
        // A spreadsheet that held the whole line in one cell has put it in quotes.
        line = inner_line_ = fields_[0];
        scan(line, false);
    }
    if (has_comma_ && has_other_separator_) {
        scan(line, true);
    }
}

void Fields::split_at(char delimiter, std::string_view line) { scan(line, delimiter != ',', delimiter); }

Fields Fields::slice(std::size_t first, std::size_t count) const {
    Fields part;
    for (std::size_t index = first; index < first + count; ++index) {
        part.fields_.push_back(fields_[index]);
        part.has_arrow_ = part.has_arrow_ || fields_[index] == arrow;
    }
    return part;
}

void Fields::scan(std::string_view line, bool commas_in_numbers, char delimiter) {
    fields_.clear();
    unquoted_.clear();
    if (unquoted_.capacity() < line.size()) {
        unquoted_.reserve(line.size());  // fields point into it, so it must not move
    }
    has_arrow_ = has_open_quote_ = has_quote_ = has_comma_ = has_other_separator_ = false;
    line_ = line;
    error_cell_ = {};

    bool joinable = false;
    Gap gap = gap_at(line);
    for (; gap.length < line.size() && line[gap.length] != '#'; gap = gap_at(line)) {
        const bool joined = joinable && line.substr(0, gap.length).find(delimiter) == std::string_view::npos;
        joinable = false;
        line.remove_prefix(gap.length);
        has_comma_ |= gap.commas > 0;
        has_other_separator_ |= !fields_.empty() && gap.commas == 0 && gap.length > 0;
        if (!joined && gap.commas + gap.semicolons > std::size_t{!fields_.empty()}) {
            fields_.emplace_back();
        }
        std::size_t length = arrow_length(line);
        if (length > 0) {
            fields_.push_back(arrow);
            has_arrow_ = true;
        } else if (line[0] == '"') {
            length = take_quoted(line);
        } else {
            length = bare_length(line, commas_in_numbers);
            joinable = delimiter != 0;
            if (joined) {
                const char* start = fields_.back().data();
                fields_.back() = {start, line.data() + length};
            } else {
                fields_.push_back(line.substr(0, length));
            }
        }
        line.remove_prefix(length);
    }
    if (gap.length < line.size()) {
        line.remove_prefix(gap.length);
        note_error_cell(line.substr(0, bare_length(line, false)));
    }
    while (!fields_.empty() && fields_.back().empty()) {
        fields_.pop_back();
    }
}

void Fields::note_error_cell(std::string_view cell) {
    if (is_error_cell(cell)) {
        error_cell_ = cell;
    }
}

/// Returns how much of the line it took.
std::size_t Fields::take_quoted(std::string_view rest) {
    const std::size_t start = unquoted_.size();
    std::size_t at = 1;
    for (; at < rest.size(); ++at) {
        if (rest[at] == '"' && rest.substr(++at, 1) != "\"") {
            break;
        }
        unquoted_ += rest[at];
        has_open_quote_ = at + 1 == rest.size();
    }
    has_open_quote_ = has_open_quote_ || rest.size() == 1;
    has_quote_ = true;

    const std::string_view field = trimmed(std::string_view(unquoted_).substr(start));
    if (field == "#" || field.starts_with("# ")) {
        has_open_quote_ = false;
        return rest.size();
    }
    note_error_cell(field);
    const bool is_arrow = !field.empty() && arrow_length(field) == field.size();
    has_arrow_ = has_arrow_ || is_arrow;
    fields_.push_back(is_arrow ? arrow : field);
    return at;
}

}  // namespace warcast::parsing
