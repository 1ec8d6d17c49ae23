#pragma once

#include "cli/context.hpp"

namespace warcast::cli {

/// From --command, --outcome, --map, --since and --limit. Refuses an outcome or a time that no run can have.
db::HistoryFilter history_filter(Context& context);

}  // namespace warcast::cli
