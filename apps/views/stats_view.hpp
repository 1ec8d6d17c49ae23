// A run's statistics, as `stats`, `compare` and `report` show them.
#pragma once

#include <warcast/base/json.hpp>
#include <warcast/db/stats.hpp>

namespace warcast::cli {

/// An integer, unless it is too large for one.
Cell sum_cell(db::Sum sum);
Json cell_json(const Cell& cell);

/// A campaign's battles and races, or the tables that a game left.
std::vector<Table> stats_tables(const db::Run& run, const db::RunStats& stats);
Json stats_json(const db::Run& run, const db::RunStats& stats);

/// Which build of a plugin it is: its version and its hash. With no plugin, the JSON is null.
std::string build_text(const db::PluginStamp& stamp);
Json build_json(const std::optional<db::PluginStamp>& stamp);

}  // namespace warcast::cli
