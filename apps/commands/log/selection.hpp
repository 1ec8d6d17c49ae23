// Which of a run's events `replay` and `export` give.
#pragma once

#include <warcast/db/cursor.hpp>

#include "engine/context.hpp"

namespace warcast::app {

/// Gives events to a listener one at a time, since a run may have more than memory holds.
using EventSource = std::function<void(const db::Listener&)>;

/// Returns `first`, and then --from and --limit.
std::vector<Option> with_selection_options(std::vector<Option> first);
bool has_selection(const Arguments& arguments);

/// The selected events, with repeats written out. Without --from and --limit, that is all of them.
/// The context and the run must outlive the source.
EventSource selected_events(Context& context, const db::Run& run);

/// All the events as they are stored, with each repeat as one event.
EventSource stored_events(Context& context, const db::Run& run);

void print_json_lines(Sink& out, const EventSource& events);

}  // namespace warcast::app
