#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <warcast/base/error.hpp>
#include <warcast/base/log.hpp>
#include <warcast/base/progress.hpp>
#include <warcast/db/run.hpp>
#include <warcast/map/reader.hpp>

namespace warcast::db {

/// Internal: the SQLite connection.
class Connection;

/// The file is not a warcast log, is damaged, or has a newer schema. It has been left as it was.
class LogRefused : public InputError {
public:
    using InputError::InputError;
};

enum class Access : std::uint8_t {
    read,  ///< sees the log as it stood at the first query, or before; a missing file is empty
    write  ///< creates the file and its folder, and migrates an older schema
};

/// A run, as a list of runs shows it.
struct HistoryEntry {
    RunId id = 0;
    std::string time;
    std::string command;
    std::string subject;
    std::string outcome;
    std::string headline;
    bool has_map = false;  ///< if so, the subject is the map's file name
    Counts counts;
};

/// An empty member lets every run pass.
struct HistoryFilter {
    std::string command;  ///< the whole command, or its first word
    std::string outcome;
    std::string subject;  ///< any part of it
    std::string since;    ///< a time in ISO 8601, or its beginning
    std::optional<std::int64_t> limit;
};

/// The runs in one SQLite file. Any member may throw LogRefused, or std::runtime_error if the system fails.
/// Use one from one thread; any number may have the same file open. Once the last is destroyed, that one
/// file holds every run.
class EventLog {
public:
    /// `progress` hears of a wait for another process, and is called with no task during a long query. What
    /// it throws ends the wait or the query. `listener` hears the warnings.
    EventLog(const std::filesystem::path& path, Access access, Progress progress = {},
             log::Listener listener = log::to_logger);

    [[nodiscard]] const std::filesystem::path& path() const;

    /// Newest first.
    [[nodiscard]] std::vector<HistoryEntry> history(const HistoryFilter& filter = {}) const;

    /// Throws InputError if there is no such run.
    [[nodiscard]] Run run(RunId id) const;

    /// The map of a campaign, byte for byte.
    [[nodiscard]] MapFile map_of(const Run& run) const;

    /// Deletes a run, and its map and scripts if no other run uses them; returns whether the map went. Throws
    /// as run() does. The file shrinks once 10 MB of it are free.
    bool forget(RunId id);

    /// Deletes all of these runs, or none if one is unknown. Returns those whose map went with them.
    std::vector<RunId> forget_each(const std::vector<RunId>& ids);

    /// Reads the whole file, in search of damage.
    void check() const;

private:
    friend class Cursor;
    friend class Recorder;

    std::shared_ptr<Connection> connection_;
};

}  // namespace warcast::db
