#pragma once

#include <filesystem>
#include <vector>

#include <warcast/db/event_log.hpp>

namespace warcast::service {

struct History {
    std::filesystem::path path;
    std::vector<db::HistoryEntry> entries;  ///< newest first
    bool more = false;                      ///< the filter's limit left older ones out
    bool log_is_empty = false;
};

History history(const db::EventLog& log, db::HistoryFilter filter);

}  // namespace warcast::service
