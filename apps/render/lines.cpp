#include "render/lines.hpp"

#include <algorithm>

#include <warcast/base/text.hpp>

namespace warcast::app {

Style style_of(Outcome outcome) {
    if (outcome == Outcome::victory) {
        return Style::good;
    }
    return outcome == Outcome::defeat ? Style::bad : Style::doubtful;
}

Message route_words(const std::vector<std::string>& route) { return joined(route, " → "); }

void print_route(Sink& out, const std::vector<std::string>& route) {
    if (!route.empty()) {
        out.line(msg("Route: {}", route_words(route)));
    }
}

void print_rules(Sink& out, const Message& rules, const std::vector<std::string>& overrides) {
    out.line(
        overrides.empty() ? msg("Rules: {}", rules) : msg("Rules: {}; with {}", rules, and_list(overrides)),
        Style::faint);
}

void print_seed(Sink& out, std::uint64_t seed) {
    out.line(msg("Seed: {}", std::to_string(seed)), Style::faint);
}

void print_hanging(Sink& out, const std::string& lead, const Message& text, Style style) {
    constexpr std::size_t least_room = 30;
    const std::size_t indent = display_width(lead);
    const std::size_t room = std::max(out.display().width, indent + least_room) - indent;
    std::string start = lead;
    for (const std::string& line : wrapped(out.words(text), room)) {
        out.line(start + line, style);
        start.assign(indent, ' ');
    }
}

}  // namespace warcast::app
