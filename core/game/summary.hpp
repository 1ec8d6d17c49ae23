// What the log says of a run, whatever played it.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace warcast {

using Cell = std::variant<std::string, std::int64_t, double>;

struct Table {
    std::string title;
    std::vector<std::string> columns;
    std::vector<std::vector<Cell>> rows;  ///< each as long as `columns`
};

struct Series {
    struct Line {
        std::string name;
        std::vector<std::array<double, 2>> points;
    };

    std::string title;
    std::string x;
    std::string y;
    std::vector<Line> lines;
};

/// A number to set beside the headline, such as 7 "attackers left".
struct Figure {
    std::string name;  ///< as it reads after the value
    Cell value;
};

struct Summary {
    std::string subject;   ///< a map's file name, or "4 against 2"
    std::string outcome;   ///< one word
    std::string headline;  ///< one sentence
    std::vector<Table> tables;
    std::vector<Series> series;
    std::vector<Figure> figures = {};
};

/// To and from the form that sdk/host.h gives. Parsing throws std::exception for any other.
Summary parse_summary(std::string_view json);
std::string to_json(const Summary& summary);

}  // namespace warcast
