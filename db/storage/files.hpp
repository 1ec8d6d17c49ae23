// How a log's file, and the two that SQLite keeps beside it, are opened.
#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>

#include <SQLiteCpp/Database.h>

namespace warcast::db {

/// Long enough for several other processes to write the largest run there is.
constexpr std::chrono::seconds patience{300};
constexpr std::chrono::milliseconds retry_interval{2};

/// Repeats the attempt until it succeeds or the time is up.
bool succeeds_within(std::chrono::seconds time, const std::function<bool()>& attempt);

std::uintmax_t size_or_zero(const std::filesystem::path& path);

/// Creates the file if need be, and any missing folder for its owner alone.
std::unique_ptr<SQLite::Database> open_for_writing(const std::filesystem::path& path);

/// Opens a file that exists. It is safe while others write, even for a user who may not.
std::unique_ptr<SQLite::Database> open_for_reading(const std::filesystem::path& path);

/// Copies the write-ahead log into the file, as far as other readers allow. Returns SQLite's result code.
int checkpoint(SQLite::Database& database);

/// If the write-ahead log holds anything now, closing `database` will not move it into the file.
void leave_wal_alone(SQLite::Database& database);

}  // namespace warcast::db
