#pragma once

#include <warcast/db/stats.hpp>

#include "render/table.hpp"

namespace warcast::app {

/// Gives the sum as an integer, or as a double if it is too large for one.
template <class AnyCell = Cell>
AnyCell sum_cell(db::Sum sum) {
    return sum < 9e18L ? AnyCell(static_cast<std::int64_t>(sum)) : AnyCell(static_cast<double>(sum));
}

/// A campaign's battles and races, or the tables that a game left.
std::vector<TextTable> stats_tables(const db::Run& run, const db::RunStats& stats, const Language& language);

}  // namespace warcast::app
