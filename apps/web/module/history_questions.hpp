#pragma once

#include <warcast/base/json.hpp>

#include "engine/context.hpp"

namespace warcast::web {

/// How many runs the log holds, and the newest LIMIT of them. --check first reads the whole file for damage.
Json newest_runs(app::Context& context);

}  // namespace warcast::web
