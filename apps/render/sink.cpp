#include "render/sink.hpp"

#include <array>

#include <fmt/format.h>

#include <warcast/base/text.hpp>

namespace warcast::app {

std::string coloured(std::string_view text, Style style) {
    constexpr std::array codes{"", "1", "2", "1;32", "1;31", "1;33"};
    return style == Style::plain
               ? std::string(text)
               : fmt::format("\x1b[{}m{}\x1b[0m", codes.at(static_cast<std::size_t>(style)), text);
}

void Sink::write_line(std::string_view text) {
    write(text);
    write("\n");
}

std::string Sink::words(const Message& message, Style style) const {
    return coloured(printable(language_(message)), display_.colour ? style : Style::plain);
}

}  // namespace warcast::app
