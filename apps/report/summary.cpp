#include "report/summary.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "report/excerpt.hpp"
#include "views/table.hpp"

namespace warcast::report {
namespace {

constexpr std::size_t most_tables = 12;
constexpr std::size_t most_columns = 12;
constexpr std::size_t longest_cell = 80;
constexpr std::size_t tables_bytes = 200'000;

constexpr std::size_t most_series = 6;
constexpr std::size_t most_lines = 6;  // the page has as many kinds of dash
constexpr std::size_t series_bytes = 240'000;

template <class Item>
std::span<const Item> first_of(const std::vector<Item>& items, std::size_t most) {
    return {items.data(), std::min(items.size(), most)};
}

std::string cut_note(std::size_t all, std::size_t most, std::string_view things) {
    return all <= most ? ""
                       : fmt::format("Showing the first {} of {} {}. ", most,
                                     grouped(static_cast<std::int64_t>(all)), things);
}

Json row_json(const std::vector<cli::TextCell>& row) {
    Json cells = Json::array();
    for (const cli::TextCell& cell : first_of(row, most_columns)) {
        cells.push_back(clip(cli::cell_words(cell).english(), longest_cell));
    }
    return cells;
}

Json one_table_json(const cli::TextTable& table, std::size_t bytes) {
    Json columns = Json::array();
    for (const Message& name : first_of(table.columns, most_columns)) {
        const bool numeric = std::ranges::any_of(table.rows, [place = columns.size()](const auto& row) {
            return !std::holds_alternative<Message>(row[place]);
        });
        columns.push_back({{"name", clip(name.english())}, {"numeric", numeric}});
    }
    Sample<std::vector<cli::TextCell>> sample(bytes, row_json);
    for (const std::vector<cli::TextCell>& row : table.rows) {
        sample.add(row);
    }
    const Json rows = sample.finish();
    return {{"title", clip(table.title.english(), longest_cell)},
            {"columns", columns},
            {"rows", rows},
            {"note", cut_note(table.columns.size(), most_columns, "columns") +
                         sample_note(rows.size(), sample.count(), "rows")}};
}

Json one_series_json(const Series& series, std::size_t bytes) {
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
        lines.push_back({{"name", clip(line.name)}, {"points", std::move(points)}});
    }
    return {{"title", clip(series.title, longest_cell)},
            {"x", clip(series.x)},
            {"y", clip(series.y)},
            {"lines", lines},
            {"note", cut_note(series.lines.size(), most_lines, "lines") + sample_note(kept, all, "points")}};
}

template <class Item>
Json shelf_json(const std::vector<Item>& items, std::size_t most, std::size_t bytes, std::string_view things,
                Json (*encode)(const Item&, std::size_t)) {
    const std::span shown = first_of(items, most);
    Json list = Json::array();
    for (const Item& item : shown) {
        list.push_back(encode(item, bytes / shown.size()));
    }
    return {{"list", list}, {"note", cut_note(items.size(), most, things)}};
}

}  // namespace

Json tables_json(const std::vector<cli::TextTable>& tables) {
    return shelf_json(tables, most_tables, tables_bytes, "tables", one_table_json);
}

Json series_json(const std::vector<Series>& series) {
    return shelf_json(series, most_series, series_bytes, "series", one_series_json);
}

}  // namespace warcast::report
