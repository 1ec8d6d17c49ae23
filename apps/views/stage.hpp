#pragma once

#include <array>
#include <string>

#include "views/narrator.hpp"

namespace warcast::cli {

/// Plays a run on a terminal, an event at a time. A battle is drawn in place, as two lines and their fronts'
/// health.
class Stage {
public:
    /// At a `speed` of 1, four events pass in a second.
    Stage(Sink& out, double speed, Background background);

    void show(std::int64_t seq, const Event& event);

private:
    struct Line {
        std::int64_t mustered = 0;
        std::int64_t standing = 0;
        std::int64_t unit = 0;  // the last one seen at the front
        std::int64_t health = 0;
        std::int64_t most_health = 0;

        void see(std::int64_t number, std::int64_t before, std::int64_t after);
    };

    void follow(const event::Turn& turn);
    void draw(const Event& event);
    void pause();
    Line& line(Side side) { return lines_.at(static_cast<std::size_t>(side)); }

    Narrator narrator_;
    double seconds_each_;
    double seconds_owed_ = 0;
    std::array<Line, 2> lines_;
    bool drawn_ = false;
};

}  // namespace warcast::cli
