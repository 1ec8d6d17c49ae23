#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace warcast::parsing {

inline std::string_view trimmed(std::string_view text, std::string_view margin = " \t") {
    text.remove_prefix(std::min(text.find_first_not_of(margin), text.size()));
    return text.substr(0, text.find_last_not_of(margin) + 1);
}

/// Splits lines into fields. It keeps its buffers, so a line costs no allocation.
class Fields {
public:
    /// Drops the comment and any empty fields at the end. Other empty fields stay. The fields last until the
    /// next call, and no longer than the line.
    void split(std::string_view line);

    /// As split, but only `delimiter`, a quote or an arrow ends a field, so a name may have spaces.
    void split_at(char delimiter, std::string_view line);

    /// Keeps the first `count` fields, of which the last becomes `last`.
    void cut(std::size_t count, std::string_view last) {
        fields_.resize(count);
        fields_.back() = last;
    }

    /// Some of the fields, which last as long as these do.
    [[nodiscard]] Fields slice(std::size_t first, std::size_t count) const;

    /// The line that was split, without the quotes of a spreadsheet that held it in one cell.
    [[nodiscard]] std::string_view line() const { return line_; }

    [[nodiscard]] std::size_t size() const { return fields_.size(); }
    [[nodiscard]] std::string_view operator[](std::size_t index) const {
        return index < size() ? fields_[index] : std::string_view();
    }

    /// Every spelling of an arrow becomes this field.
    static constexpr std::string_view arrow = "->";

    [[nodiscard]] bool has_arrow() const { return has_arrow_; }
    [[nodiscard]] bool has_open_quote() const { return has_open_quote_; }

    /// A spreadsheet's error, such as #REF!, if the line has one.
    [[nodiscard]] std::string_view error_cell() const { return error_cell_; }

private:
    void scan(std::string_view line, bool commas_in_numbers, char delimiter = 0);
    void note_error_cell(std::string_view cell);
    std::size_t take_quoted(std::string_view rest);

    std::vector<std::string_view> fields_;
    std::string unquoted_;
    std::string inner_line_;
    std::string_view line_;
    std::string_view error_cell_;
    bool has_arrow_ = false;
    bool has_open_quote_ = false;
    bool has_quote_ = false;
    bool has_comma_ = false;
    bool has_other_separator_ = false;
};

}  // namespace warcast::parsing
