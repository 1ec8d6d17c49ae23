#include "views/lines.hpp"

namespace warcast::cli {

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

void print_receipt(Sink& out, const service::Receipt& receipt) {
    if (receipt.run) {
        out.line(
            msg("Recorded as run {0}. `warcast replay {0}` shows it again.", std::to_string(*receipt.run)),
            Style::faint);
    }
}

}  // namespace warcast::cli
