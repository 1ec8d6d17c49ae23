#pragma once

#include <functional>
#include <optional>

#include <warcast/db/storage/connection.hpp>
#include <warcast/db/storage/spool.hpp>

namespace warcast::db {

/// What a run's events amount to, as they wait to be written.
struct Collected {
    Spool rows;
    Spool effects;  ///< from effects_row_of
    Spool repeats;  ///< each as a Row whose numbers are the Repeat's members
    Spool battles;  ///< each as a Row with the seq of its start, whose number is the seq of its end
    Counts counts;
    std::optional<std::int64_t> survivors;
    std::optional<std::int64_t> days;
};

struct Written {
    RunId id = 0;
    std::int64_t bytes = 0;
};

/// Writes a whole run in one transaction, or nothing. `on_rows` hears how many rows are in.
Written write_run(const Connection& connection, const Run& run, const MapFile* map,
                  const Collected& collected, const std::function<void(std::int64_t)>& on_rows);

}  // namespace warcast::db
