#pragma once

#include <warcast/base/json.hpp>
#include <warcast/db/stats.hpp>

namespace warcast::app {

/// The answer of `stats RUN --json`, which `compare` gives for each of its runs.
Json stats_json(const db::Run& run, const db::RunStats& stats);

}  // namespace warcast::app
