#pragma once

#include "engine/context.hpp"

namespace warcast::app {

/// From --command, --outcome, --map, --since and --limit. Refuses an outcome or a time that no run can have.
db::HistoryFilter history_filter(Context& context);

}  // namespace warcast::app
