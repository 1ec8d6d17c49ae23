// A stored run's events, as a story and as data.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include <warcast/db/cursor.hpp>

#include "render/sink.hpp"

namespace warcast::app {

/// Gives events to a listener one at a time, since a run may have more than memory holds.
using EventSource = std::function<void(const db::Listener&)>;

struct ReplayStyle {
    bool excerpt = false;         ///< only the events, each with its number
    bool every_event = false;     ///< and not only the first and last of each battle
    std::optional<double> speed;  ///< at which to play it on a terminal
};

void print_replay(Sink& out, const db::Run& run, const EventSource& events, const ReplayStyle& style);

void print_json_lines(Sink& out, const EventSource& events);

/// The columns are those of the `events` view, less `run` and `times`.
void print_events_csv(Sink& out, const EventSource& events);

}  // namespace warcast::app
