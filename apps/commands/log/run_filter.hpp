// The options by which `history` and `analyse` choose runs.
#pragma once

#include <vector>

#include "engine/context.hpp"

namespace warcast::app {

/// Returns `first`, and then --limit with this help, --command, --outcome, --map and --since.
std::vector<Option> with_run_filter_options(std::vector<Option> first, const char* limit_help);
bool has_run_filter(const Arguments& arguments);

/// Throws InputError.
db::HistoryFilter run_filter_of(Context& context);

/// Says whether the log is empty, or the filter has left out every run.
Message no_runs_words(const db::EventLog& log);

}  // namespace warcast::app
