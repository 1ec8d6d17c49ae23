#pragma once

#include <string>

#include <warcast/events/fronts.hpp>

#include "render/narrator.hpp"

namespace warcast::app {

/// Plays a run on a terminal, an event at a time. A battle is drawn in place, as two lines and their fronts'
/// health.
class Stage {
public:
    /// At a `speed` of 1, four events pass in a second.
    Stage(Sink& out, double speed, Background background);

    void show(std::int64_t seq, const Event& event);

private:
    [[nodiscard]] std::string front_line(Side side) const;
    [[nodiscard]] std::string fitted(const Message& line, Style style) const;
    void draw(const Event& event);
    void pause();

    Sink& out_;
    Narrator narrator_;
    double seconds_each_;
    double seconds_owed_ = 0;
    Fronts fronts_;
    bool drawn_ = false;
};

}  // namespace warcast::app
