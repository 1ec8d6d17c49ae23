#include <warcast/base/error.hpp>
#include <warcast/base/json.hpp>
#include <warcast/base/text.hpp>
#include <warcast/game/summary.hpp>

namespace warcast {
namespace {

Cell parse_cell(const Json& cell) {
    if (cell.is_number_integer()) {
        return cell.get<std::int64_t>();
    }
    return cell.is_number() ? Cell(cell.get<double>()) : Cell(cell.get<std::string>());
}

Table parse_table(const Json& json) {
    Table table{json.at("title"), json.at("columns")};
    for (const Json& row : json.at("rows")) {
        if (!row.is_array() || row.size() != table.columns.size()) {
            throw Error(msg("a row of the table {} does not fit its columns", printable(table.title)));
        }
        std::vector<Cell>& cells = table.rows.emplace_back();
        for (const Json& cell : row) {
            cells.push_back(parse_cell(cell));
        }
    }
    return table;
}

Series parse_series(const Json& json) {
    Series series{json.at("title"), json.value("x", ""), json.value("y", "")};
    for (const Json& line : json.at("lines")) {
        series.lines.push_back({line.at("name"), line.at("points")});
    }
    return series;
}

Json table_json(const Table& table) {
    Json rows = Json::array();
    for (const std::vector<Cell>& cells : table.rows) {
        Json& row = rows.emplace_back(Json::array());
        for (const Cell& cell : cells) {
            std::visit([&row](const auto& value) { row.push_back(value); }, cell);
        }
    }
    return {{"title", table.title}, {"columns", table.columns}, {"rows", rows}};
}

Json series_json(const Series& series) {
    Json lines = Json::array();
    for (const Series::Line& line : series.lines) {
        lines.push_back({{"name", line.name}, {"points", line.points}});
    }
    return {{"title", series.title}, {"x", series.x}, {"y", series.y}, {"lines", lines}};
}

}  // namespace

Summary parse_summary(std::string_view json) {
    const Json parsed = Json::parse(json);
    Summary summary{parsed.value("subject", ""), parsed.value("outcome", ""), parsed.value("headline", "")};
    for (const Json& table : parsed.value("tables", Json::array())) {
        summary.tables.push_back(parse_table(table));
    }
    for (const Json& series : parsed.value("series", Json::array())) {
        summary.series.push_back(parse_series(series));
    }
    for (const Json& figure : parsed.value("figures", Json::array())) {
        summary.figures.push_back({figure.at("name"), parse_cell(figure.at("value"))});
    }
    return summary;
}

std::string to_json(const Summary& summary) {
    Json json{{"subject", summary.subject},
              {"outcome", summary.outcome},
              {"headline", summary.headline},
              {"tables", Json::array()},
              {"series", Json::array()}};
    for (const Table& table : summary.tables) {
        json["tables"].push_back(table_json(table));
    }
    for (const Series& series : summary.series) {
        json["series"].push_back(series_json(series));
    }
    for (const Figure& figure : summary.figures) {
        std::visit(
            [&](const auto& value) { json["figures"].push_back({{"name", figure.name}, {"value", value}}); },
            figure.value);
    }
    return dump(json);
}

}  // namespace warcast
