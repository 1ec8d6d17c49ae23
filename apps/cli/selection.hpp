// Which of a run's events `replay` and `export` give.
#pragma once

#include <warcast/db/cursor.hpp>

#include "cli/context.hpp"

namespace warcast::cli {

/// `first`, and then --from and --limit.
std::vector<Option> with_selection_options(std::vector<Option> first);
bool has_selection(const Arguments& arguments);

/// Calls `visit` for each selected event, with repeats written out. Without --from and --limit, that is all
/// of them.
void for_each_selected(Context& context, const db::Run& run, const db::Listener& visit);

/// Calls `visit` for each stored row and each repeat.
void for_each_stored(Context& context, const db::Run& run, const db::Listener& visit);

}  // namespace warcast::cli
