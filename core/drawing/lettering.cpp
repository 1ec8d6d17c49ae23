#include <algorithm>

#include <warcast/base/text.hpp>
#include <warcast/drawing/lettering.hpp>

namespace warcast::drawing {
namespace {

constexpr std::size_t line_columns = 24;
constexpr std::size_t name_columns = 3 * line_columns;
constexpr std::size_t name_bytes = 4 * name_columns;  // accents take bytes but no columns

double ems_of(std::string_view character) {
    const auto is_among = [character](std::string_view set) { return set.find(character) != set.npos; };
    if (is_among("ijlI.,:;'|!ft /\\í")) {
        return 0.27;
    }
    if (is_among("r()[]-\"")) {
        return 0.34;
    }
    if (is_among("mwMW@%…")) {
        return 0.86;
    }
    if (character.front() >= 'A' && character.front() <= 'Z') {
        return 0.7;
    }
    const std::size_t columns = display_width(character);
    return columns == 1 ? 0.556 : 0.52 * static_cast<double>(columns);
}

}  // namespace

std::string shortened(std::string_view name) {
    std::size_t end = 0;
    while (end < std::min(name.size(), name_bytes)) {
        end += std::max<std::size_t>(character_length(name.substr(end)), 1);
    }
    const std::string safe = printable(name.substr(0, end));
    const std::string_view kept = cut_to_width(safe, name_columns);
    return std::string(kept) + (end < name.size() || kept.size() < safe.size() ? "…" : "");
}

std::vector<std::string> lines_of(std::string_view text) {
    std::vector<std::string> lines;
    for (const std::string& line : wrapped(text, line_columns)) {
        for (std::string_view rest = line; !rest.empty(); rest.remove_prefix(lines.back().size())) {
            lines.emplace_back(cut_to_width(rest, line_columns));
        }
    }
    return lines;
}

double width_in_ems(std::string_view text) {
    double ems = 0;
    while (!text.empty()) {
        const std::size_t bytes = std::max<std::size_t>(character_length(text), 1);
        ems += ems_of(text.substr(0, bytes));
        text.remove_prefix(bytes);
    }
    return ems;
}

}  // namespace warcast::drawing
