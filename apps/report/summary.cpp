#include "report/summary.hpp"

#include <algorithm>
#include <array>
#include <span>

#include <warcast/base/overloaded.hpp>

#include "render/table.hpp"
#include "report/excerpt.hpp"

namespace warcast::report {
namespace {

constexpr std::size_t most_figures = 8;

constexpr std::size_t most_tables = 12;
constexpr std::size_t most_columns = 12;
constexpr std::size_t tables_bytes = 200'000;

constexpr std::size_t most_series = 6;
constexpr std::size_t most_lines = 6;  // the page has as many kinds of dash
constexpr std::size_t series_bytes = 240'000;

template <class Item>
std::span<const Item> first_of(const std::vector<Item>& items, std::size_t most) {
    return {items.data(), std::min(items.size(), most)};
}

Json row_json(const std::vector<app::TextCell>& row, Wording& wording) {
    Json cells = Json::array();
    for (const app::TextCell& cell : first_of(row, most_columns)) {
        cells.push_back(wording(app::cell_words(cell), longest_cell));
    }
    return cells;
}

Json one_table_json(const app::TextTable& table, std::size_t bytes, Wording& wording) {
    Json columns = Json::array();
    for (const Message& name : first_of(table.columns, most_columns)) {
        const bool numeric = std::ranges::any_of(table.rows, [place = columns.size()](const auto& row) {
            return !std::holds_alternative<Message>(row[place]);
        });
        columns.push_back({{"name", wording(name, longest_name)}, {"numeric", numeric}});
    }
    Sample<std::vector<app::TextCell>> sample(bytes, [&](const auto& row) { return row_json(row, wording); });
    for (const std::vector<app::TextCell>& row : table.rows) {
        sample.add(row);
    }
    const Json rows = sample.finish();
    const Message note = paragraph(
        {unless_all(columns.size(), std::ssize(table.columns),
                    msg("Showing the first {} of {} columns.", columns.size(), table.columns.size())),
         unless_all(rows.size(), sample.count(),
                    msg("Showing {} of {} rows, evenly spaced.", rows.size(), sample.count()))});
    return {{"title", wording(table.title, longest_cell)},
            {"columns", columns},
            {"rows", rows},
            {"note", wording(note)}};
}

Json one_series_json(const Series& series, std::size_t bytes, Wording& wording, const std::string& game) {
    const auto translated = [&](const std::string& text, std::size_t longest = longest_name) {
        return wording(wording.language().recognise(text, game), longest);
    };
    using Point = std::array<double, 2>;
    const std::span shown = first_of(series.lines, most_lines);
    Json lines = Json::array();
    std::size_t kept = 0;
    std::int64_t all = 0;
    for (const Series::Line& line : shown) {
        Sample<Point> sample(bytes / shown.size(), [](const Point& point) { return Json(point); });
        for (const Point& point : line.points) {
            sample.add(point);
        }
        Json points = sample.finish();
        kept += points.size();
        all += sample.count();
        lines.push_back({{"name", translated(line.name)}, {"points", std::move(points)}});
    }
    const Message note =
        paragraph({unless_all(shown.size(), std::ssize(series.lines),
                              msg("Showing the first {} of {} lines.", shown.size(), series.lines.size())),
                   unless_all(kept, all, msg("Showing {} of {} points, evenly spaced.", kept, all))});
    return {{"title", translated(series.title, longest_cell)},
            {"x", translated(series.x)},
            {"y", translated(series.y)},
            {"lines", lines},
            {"note", wording(note)}};
}

/// `note` is for when there are more items than `most`.
template <class Item, class Encode>
Json excerpt_json(const std::vector<Item>& items, std::size_t most, std::size_t bytes,
                  const std::string& note, Encode encode) {
    const std::span shown = first_of(items, most);
    Json list = Json::array();
    for (const Item& item : shown) {
        list.push_back(encode(item, bytes / shown.size()));
    }
    return {{"list", list}, {"note", items.size() > most ? note : ""}};
}

}  // namespace

const char* tone_of(app::Style style) {
    return std::array{"plain", "strong", "faint", "good", "bad", "doubtful"}.at(
        static_cast<std::size_t>(style));
}

Json sentences_json(const std::vector<app::Sentence>& sentences, Wording& wording) {
    return json_array(sentences, [&](const app::Sentence& sentence) {
        return Json{{"text", wording(sentence.words)}, {"tone", tone_of(sentence.style)}};
    });
}

Json figures_json(const std::vector<Figure>& figures, Wording& wording, const std::string& game) {
    return json_array(first_of(figures, most_figures), [&](const Figure& figure) {
        const Message value = std::visit(
            Overloaded{[&](const std::string& text) { return wording.language().recognise(text, game); },
                       [](auto number) { return app::cell_words(number); }},
            figure.value);
        return figure_json(wording.language().recognise(figure.name, game), value, wording);
    });
}

Json figure_json(const Message& name, const Message& value, Wording& wording) {
    return {{"name", wording(name, longest_cell)}, {"value", wording(value, longest_name)}};
}

Json tables_json(const std::vector<app::TextTable>& tables, Wording& wording) {
    return excerpt_json(tables, most_tables, tables_bytes,
                        wording(msg("Showing the first {} of {} tables.", most_tables, tables.size())),
                        [&](const app::TextTable& table, std::size_t bytes) {
                            return one_table_json(table, bytes, wording);
                        });
}

Json series_json(const std::vector<Series>& series, Wording& wording, const std::string& game) {
    return excerpt_json(
        series, most_series, series_bytes,
        wording(msg("Showing the first {} of {} series.", most_series, series.size())),
        [&](const Series& one, std::size_t bytes) { return one_series_json(one, bytes, wording, game); });
}

}  // namespace warcast::report
