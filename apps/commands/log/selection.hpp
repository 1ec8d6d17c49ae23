// Which of a run's events `replay` and `export` give.
#pragma once

#include "commands/log/replay_view.hpp"
#include "engine/context.hpp"

namespace warcast::app {

/// `first`, and then --from and --limit.
std::vector<Option> with_selection_options(std::vector<Option> first);
bool has_selection(const Arguments& arguments);

/// The selected events, with repeats written out. Without --from and --limit, that is all of them.
/// The context and the run must outlive the source.
EventSource selected_events(Context& context, const db::Run& run);

/// Each stored row and each repeat.
EventSource stored_events(Context& context, const db::Run& run);

}  // namespace warcast::app
