#pragma once

#include <warcast/db/stats.hpp>

#include "render/table.hpp"

namespace warcast::report {

/// By race, the health that healing gave and that poison, recoil and reflection took. It has no row for a
/// race that felt none of them, and no column for one that no race felt.
app::TextTable effects_table(const db::RunStats& stats);

}  // namespace warcast::report
