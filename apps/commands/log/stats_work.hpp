#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include <warcast/db/stats.hpp>

namespace warcast::service {

struct Analysis {
    db::Run run;
    db::RunStats stats;
    std::optional<Event> ending;
};

Analysis analyse_run(const db::EventLog& log, db::Run run, const Progress& progress = {});

/// The last event of a campaign or a battle, which says how it ended. A game has none.
std::optional<Event> ending_of(const db::EventLog& log, const db::Run& run);

struct Totals {
    std::int64_t runs = 0;
    db::Sum events = 0;
    db::Sum turns = 0;
    db::Sum fainted = 0;
};

struct LogTotals {
    std::filesystem::path path;
    Totals all;
    std::map<std::pair<std::string, std::string>, Totals> groups;  ///< by command and outcome
};

LogTotals sum_log(const db::EventLog& log);

}  // namespace warcast::service
