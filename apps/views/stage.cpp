#include "views/stage.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <thread>

#include <fmt/format.h>

#include <warcast/base/text.hpp>
#include <warcast/events/describe.hpp>

#include "cli/terminal.hpp"

namespace warcast::cli {
namespace {

/// Anything above nothing fills at least one cell.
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
    : narrator_(out, Detail::all(), std::move(background)), seconds_each_(0.25 / speed) {}

void Stage::Line::see(std::int64_t number, std::int64_t before, std::int64_t after) {
    most_health = std::max({number == unit ? most_health : 0, before, after});
    unit = number;
    health = after;
}

void Stage::show(std::int64_t seq, const Event& event) {
    if (const auto* turn = std::get_if<event::Turn>(&event)) {
        follow(*turn);
    } else if (const auto* faint = std::get_if<event::Faint>(&event)) {
        --line(faint->side).standing;
    } else if (const auto* repeat = std::get_if<event::Repeat>(&event)) {
        line(Side::ours).standing -= repeat->times * repeat->our_stride;
        line(Side::theirs).standing -= repeat->times * repeat->their_stride;
    } else {
        drawn_ = false;
        narrator_.on_event(seq, event);
        if (const auto* start = std::get_if<event::BattleStart>(&event)) {
            lines_ = {{{start->warriors, start->warriors, start->front_unit, start->front_health,
                        start->front_health},
                       {start->enemies, start->enemies, 1, start->enemy_health, start->enemy_health}}};
        }
        return pause();
    }
    draw(event);
    pause();
}

void Stage::follow(const event::Turn& turn) {
    line(turn.side).see(turn.unit, turn.unit_health, turn.unit_health);
    if (turn.action == Action::strike) {
        // A fatal blow may exceed the health that was left, so it says nothing of that.
        line(opposite(turn.side))
            .see(turn.target, turn.health == 0 ? 0 : turn.health + turn.damage, turn.health);
    }
}

void Stage::draw(const Event& event) {
    constexpr int cells = 20;
    const std::size_t digits = grouped(std::max(lines_[0].mustered, lines_[1].mustered)).size();
    // A line that wrapped would spoil the count of lines to go back over.
    const auto fitted = [](const std::string& text) {
        return std::string(cut_to_width(text, page_width() - 1));
    };

    std::string frame = std::exchange(drawn_, true) ? "\x1b[3A" : "";
    for (const Side side : {Side::ours, Side::theirs}) {
        const Line& army = line(side);
        const auto length = static_cast<int>(std::min<std::int64_t>(army.mustered, cells));
        frame +=
            styled(
                fitted(fmt::format(
                    "  {:<6} {:>{}} {:>{}}  {} {} health, #{}", name_of(side), grouped(army.standing), digits,
                    gauge(army.standing, army.mustered, length, side == Side::ours ? "●" : "▲", "·"), cells,
                    gauge(army.health, army.most_health, 10, "█", "░"), grouped(army.health), army.unit)),
                side == Side::ours ? Style::good : Style::bad) +
            "\x1b[K\n";
    }
    print(frame + fitted("  " + printable(describe(event))) + "\x1b[K\n");
}

/// Short pauses add up to one that the system can time.
void Stage::pause() {
    seconds_owed_ += seconds_each_;
    if (seconds_owed_ >= 0.01) {
        flush_output();
        std::this_thread::sleep_for(std::chrono::duration<double>(std::exchange(seconds_owed_, 0)));
    }
}

}  // namespace warcast::cli
