#include "render/listener_result.hpp"

#include <algorithm>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include <warcast/base/text.hpp>

#include "render/grid.hpp"
#include "render/table.hpp"

namespace warcast::app {
namespace {

/// Records with more names than this among them are shown one by one.
constexpr std::size_t most_result_columns = 30;

/// A figure fits one cell. It is a number, a text, a boolean, a list of those, or anything empty.
bool is_figure(const Json& value) {
    return value.is_primitive() || value.empty() ||
           (value.is_array() && std::ranges::all_of(value, &Json::is_primitive));
}

TextCell figure_cell(const Json& value) {
    if (value.is_number()) {
        return value.is_number_float() ? TextCell(value.get<double>()) : TextCell(value.get<std::int64_t>());
    }
    if (value.is_boolean()) {
        return value.get<bool>() ? msg_as("result", "yes") : msg_as("result", "no");
    }
    if (value.is_string()) {
        return Message(value.get<std::string>());
    }
    std::vector<Message> items;
    for (const Json& item : value) {
        items.push_back(cell_words(figure_cell(item)));
    }
    return joined(items, "; ");  // a comma would be taken for a part of a number
}

/// A record is a table of figures. Returns the names that the records use, or none unless every item is one.
std::vector<std::string> record_columns(const Json& records) {
    std::vector<std::string> columns;
    for (const Json& record : records) {
        if (!record.is_object() || !std::ranges::all_of(record, is_figure)) {
            return {};
        }
        for (const auto& field : record.items()) {
            if (std::ranges::find(columns, field.key()) == columns.end()) {
                columns.push_back(field.key());
            }
            if (columns.size() > most_result_columns) {
                return {};
            }
        }
    }
    return columns;
}

class ResultView {
public:
    explicit ResultView(Sink& out) : out_(out) {}

    /// The title is the path of names that leads to the value.
    void print(const Json& value, const std::string& title) {
        if (value.empty()) {
            begin_part(title);
            out_.line(msg("The result is empty."), Style::faint);
        } else if (value.is_primitive()) {
            begin_part(title);
            print_lines(value);
        } else if (const auto columns = record_columns(value);
                   !columns.empty() && (value.is_array() || value.size() > 1)) {
            begin_part(title);
            print_records(value, columns);
        } else {
            value.is_array() ? print_list(value, title) : print_fields(value, title);
        }
    }

private:
    void begin_part(const std::string& title) {
        if (std::exchange(begun_, true)) {
            out_.line();
        }
        if (!title.empty()) {
            out_.line(title, Style::strong);
        }
    }

    /// A text that stands alone keeps its line breaks.
    void print_lines(const Json& figure) {
        std::istringstream text(out_.language()(cell_words(figure_cell(figure))));
        for (std::string paragraph; std::getline(text, paragraph);) {
            for (const std::string& line : wrapped(printable(paragraph), out_.display().width)) {
                out_.write_line(line);
            }
        }
    }

    /// Records that are kept by name get their names as a first column.
    void print_records(const Json& records, const std::vector<std::string>& columns) {
        TextTable table{.columns = std::vector<Message>(records.is_object() ? 1 : 0)};
        table.columns.insert(table.columns.end(), columns.begin(), columns.end());
        for (const auto& record : records.items()) {
            std::vector<TextCell>& row = table.rows.emplace_back();
            if (records.is_object()) {
                row.emplace_back(Message(record.key()));
            }
            for (const std::string& column : columns) {
                row.push_back(figure_cell(record.value().value(column, Json())));
            }
        }
        print_table(out_, table);
    }

    /// Neighbouring figures are one part, with a line for each.
    void print_list(const Json& list, const std::string& title) {
        bool among_figures = false;
        for (const Json& item : list) {
            if (!is_figure(item)) {
                among_figures = false;
                print(item, title);
            } else if (!item.empty()) {
                if (!std::exchange(among_figures, true)) {
                    begin_part(title);
                }
                print_lines(item);
            }
        }
    }

    void print_fields(const Json& fields, const std::string& title) {
        Grid figures{.headings = {"", ""}, .numeric = {false, true}};
        for (const auto& field : fields.items()) {
            if (is_figure(field.value())) {
                figures.rows.push_back(
                    {printable(field.key()), out_.words(cell_words(figure_cell(field.value())))});
                figures.numeric[1] = figures.numeric[1] && field.value().is_number();
            }
        }
        if (!figures.rows.empty()) {
            begin_part(title);
            for (const std::string& line : lay_out(figures, out_.display().width).body) {
                out_.write_line(line);
            }
        }
        for (const auto& field : fields.items()) {
            if (!is_figure(field.value())) {
                print(field.value(), title.empty() ? field.key() : title + "." + field.key());
            }
        }
    }

    Sink& out_;
    bool begun_ = false;
};

}  // namespace

void print_listener_result(Sink& out, const Json& result) { ResultView(out).print(result, ""); }

}  // namespace warcast::app
