// The statistics of a run or a log, as `stats`, `compare` and `report` show them.
#pragma once

#include <warcast/base/json.hpp>
#include <warcast/db/stats.hpp>

#include "commands/log/stats_work.hpp"
#include "render/table.hpp"

namespace warcast::app {

/// An integer, unless it is too large for one.
template <class AnyCell = Cell>
AnyCell sum_cell(db::Sum sum) {
    return sum < 9e18L ? AnyCell(static_cast<std::int64_t>(sum)) : AnyCell(static_cast<double>(sum));
}

/// A campaign's battles and races, or the tables that a game left.
std::vector<TextTable> stats_tables(const db::Run& run, const db::RunStats& stats, const Language& language);
Json stats_json(const db::Run& run, const db::RunStats& stats);

void print_stats(Sink& out, const service::Analysis& analysis);

void print_totals(Sink& out, const service::LogTotals& log);
Json totals_json(const service::LogTotals& log);

/// Which build of a plugin it is: its version and its hash. With no plugin, the JSON is null.
std::string build_text(const db::PluginStamp& stamp);
Json build_json(const std::optional<db::PluginStamp>& stamp);

}  // namespace warcast::app
