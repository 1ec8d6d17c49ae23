#include "commands/log/stage.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <thread>
#include <utility>

#include <fmt/format.h>

#include <warcast/base/text.hpp>
#include <warcast/events/words.hpp>

namespace warcast::app {
namespace {

/// Draws a bar, in which any part above 0 fills at least one cell.
std::string gauge(std::int64_t part, std::int64_t whole, int cells, std::string_view full,
                  std::string_view empty) {
    const double share = whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : 0;
    const auto filled = static_cast<int>(std::ceil(share * cells));
    std::string bar;
    for (int cell = 0; cell < cells; ++cell) {
        bar += cell < filled ? full : empty;
    }
    return bar;
}

}  // namespace

Stage::Stage(Sink& out, double speed, Background background)
    : out_(out),
      narrator_(out, {.first = Detail::all().first, .rests = true}, std::move(background)),
      seconds_each_(0.25 / speed) {}

void Stage::show(std::int64_t seq, const Event& event) {
    fronts_.follow(event);
    if (std::holds_alternative<event::Turn>(event) || std::holds_alternative<event::Faint>(event) ||
        std::holds_alternative<event::Repeat>(event)) {
        draw(event);
    } else {
        drawn_ = false;
        narrator_.on_event(seq, event);
    }
    pause();
}

std::string Stage::front_line(Side side) const {
    constexpr int cells = 20;
    const Language& language = out_.language();
    const Front& front = fronts_.of(side);
    const std::size_t name_width = std::max(display_width(language(word_of(Side::ours))),
                                            display_width(language(word_of(Side::theirs))));
    const std::size_t digits =
        display_width(language(numeral(std::max(front.mustered, fronts_.of(opposite(side)).mustered))));
    const auto length = static_cast<int>(std::min<std::int64_t>(front.mustered, cells));
    const std::string gauges = fmt::format(
        "  {:<{}} {:>{}} {:>{}}  {}", language(word_of(side)), name_width, language(numeral(front.standing)),
        digits, gauge(front.standing, front.mustered, length, side == Side::ours ? "●" : "▲", "·"), cells,
        gauge(front.health, front.most_health, 10, "█", "░"));
    return fitted(verbatim("{} {}", gauges, msg("{} health, #{}", front.health, std::to_string(front.unit))),
                  side == Side::ours ? Style::good : Style::bad);
}

/// Cuts the line to the page, since one that wrapped would spoil the count of lines to redraw.
std::string Stage::fitted(const Message& line, Style style) const {
    const std::string text = out_.words(line);
    return out_.words(cut_to_width(text, out_.display().width - 1), style) + "\x1b[K\n";
}

void Stage::draw(const Event& event) {
    out_.write((std::exchange(drawn_, true) ? "\x1b[3A" : "") + front_line(Side::ours) +
               front_line(Side::theirs) + fitted(verbatim("  {}", words_of(event)), Style::plain));
}

/// Short pauses are added up until the system can time them. A long pause is taken in steps, since the flush
/// before each step throws if the command must end.
void Stage::pause() {
    seconds_owed_ += seconds_each_;
    while (seconds_owed_ >= 0.01) {
        out_.flush();
        const double step = std::min(seconds_owed_, 0.1);
        std::this_thread::sleep_for(std::chrono::duration<double>(step));
        seconds_owed_ -= step;
    }
}

}  // namespace warcast::app
