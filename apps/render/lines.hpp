// Lines that many answers have.
#pragma once

#include <string>
#include <vector>

#include <warcast/events/event.hpp>

#include "render/sink.hpp"

namespace warcast::app {

Style style_of(Outcome outcome);

/// "1 → 2 → 4"
Message route_words(const std::vector<std::string>& route);

/// Prints nothing for an empty route.
void print_route(Sink& out, const std::vector<std::string>& route);

/// The rules in force, with any overrides.
void print_rules(Sink& out, const Message& rules, const std::vector<std::string>& overrides);

void print_seed(Sink& out, std::uint64_t seed);

/// Wraps the text to the page. The first line begins with `lead`, and the others are indented as far.
void print_hanging(Sink& out, const std::string& lead, const Message& text, Style style = Style::plain);

}  // namespace warcast::app
