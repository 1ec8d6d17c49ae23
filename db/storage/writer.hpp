#pragma once

#include <functional>

#include <warcast/db/storage/connection.hpp>
#include <warcast/db/storage/spool.hpp>

namespace warcast::db {

/// A run's events, as they wait to be written.
struct Spools {
    Spool rows;
    Spool repeats;  ///< each as a Row whose numbers are the Repeat's members
};

/// Writes a whole run in one transaction, or nothing. `written` hears how many rows are in.
RunId write_run(const Connection& connection, const Run& run, const Counts& counts, const MapFile* map,
                Spools& spools, const std::function<void(std::int64_t)>& written);

}  // namespace warcast::db
