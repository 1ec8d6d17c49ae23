// Tables and series, of which a game may leave any number, of any size.
#pragma once

#include <warcast/base/json.hpp>
#include <warcast/game/summary.hpp>

#include "views/table.hpp"

namespace warcast::report {

/// Each gives an Excerpt of page/report.d.ts.
Json tables_json(const std::vector<cli::TextTable>& tables, const Language& language);
Json series_json(const std::vector<Series>& series, const Language& language, const std::string& game);

}  // namespace warcast::report
