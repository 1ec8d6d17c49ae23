#include <fmt/format.h>

#include <warcast/base/file.hpp>
#include <warcast/base/text.hpp>
#include <warcast/base/unicode.hpp>
#include <warcast/db/event_log.hpp>
#include <warcast/db/storage/connection.hpp>
#include <warcast/db/storage/input_json.hpp>

namespace warcast::db {
namespace {

Counts counts_of(const SQLite::Statement& row) {
    return {row.getColumn("events"), row.getColumn("turns"), row.getColumn("fainted")};
}

/// Returns a statement that has been stepped to the run's row.
SQLite::Statement select_run(const Connection& connection, const char* columns, RunId id) {
    SQLite::Statement row(connection.database(),
                          fmt::format("SELECT {} FROM stored_runs WHERE id = ?", columns));
    row.bind(1, id);
    if (!row.executeStep()) {
        throw InputError(
            msg("there is no run {} in {}", std::to_string(id), printable(connection.path().string())));
    }
    return row;
}

std::vector<PluginStamp> plugins_of(const Connection& connection, RunId id) {
    SQLite::Statement row(connection.database(), R"(
        SELECT kind, name, version, hash, file, source
        FROM stored_plugins LEFT JOIN stored_scripts USING (hash) WHERE run = ? ORDER BY kind, name)");
    row.bind(1, id);
    const auto text = [&row](int column) { return row.getColumn(column).getString(); };
    std::vector<PluginStamp> plugins;
    while (row.executeStep()) {
        plugins.push_back({text(0), text(1), text(2), text(3),
                           row.isColumnNull(4) ? std::nullopt : std::optional(Script{text(4), text(5)})});
    }
    return plugins;
}

int execute(SQLite::Database& database, const std::string& sql, std::int64_t id) {
    SQLite::Statement statement(database, sql);
    statement.bind(1, id);
    return statement.exec();
}

/// Returns whether the run's map went too, as it does when no other run uses it.
bool delete_run(const Connection& connection, RunId id) {
    SQLite::Database& database = connection.database();
    const std::int64_t map = select_run(connection, "map", id).getColumn(0);
    for (const char* table : {"events", "effects", "repeats", "battles", "plugins"}) {
        execute(database, fmt::format("DELETE FROM stored_{} WHERE run = ?", table), id);
    }
    execute(database, "DELETE FROM stored_runs WHERE id = ?", id);
    constexpr const char* delete_if_unused =
        "DELETE FROM stored_maps WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM stored_runs WHERE map = ?1)";
    const bool unused = execute(database, delete_if_unused, map) > 0;
    if (unused) {
        execute(database, "DELETE FROM stored_map_chunks WHERE map = ?", map);
    }
    return unused;
}

/// VACUUM rewrites the whole file, which a little free space is not worth: later runs will fill that.
void give_space_back(const Connection& connection) {
    constexpr std::int64_t worthwhile_bytes = 10'000'000;
    try {
        if (connection.free_bytes() >= worthwhile_bytes) {
            connection.database().exec("VACUUM");
        }
    } catch (const SQLite::Exception& error) {
        connection.throw_if_stopped();
        connection.tell(log::Level::warning,
                        msg("{} could not be shrunk ({}), so later runs will reuse its free space",
                            printable(connection.path().string()), sqlite_words(error)));
    }
}

}  // namespace

EventLog::EventLog(const std::filesystem::path& path, Access access, Progress progress,
                   log::Listener listener)
    : connection_(std::make_shared<Connection>(path, access, std::move(progress), std::move(listener))) {}

const std::filesystem::path& EventLog::path() const { return connection_->path(); }

std::vector<HistoryEntry> EventLog::history(const HistoryFilter& filter) const {
    return connection_->guarded([&] {
        SQLite::Statement row(connection_->database(), R"(
            SELECT id, time, command, subject, outcome, headline, map, events, turns, fainted FROM stored_runs
            WHERE (?1 = '' OR instr(command || ' ', lower(?1) || ' ') = 1)
              AND (?2 = '' OR lower(outcome) = lower(?2))
              AND time >= ?3
            ORDER BY id DESC)");
        row.bind(1, filter.command);
        row.bind(2, filter.outcome);
        row.bind(3, filter.since);
        // SQLite knows the case of ASCII letters alone.
        const std::string subject = case_folded(filter.subject);
        std::vector<HistoryEntry> entries;
        while (std::ssize(entries) != filter.limit && row.executeStep()) {
            const auto text = [&row](int column) { return row.getColumn(column).getString(); };
            if (!subject.empty() && case_folded(text(3)).find(subject) == std::string::npos) {
                continue;
            }
            entries.push_back({row.getColumn(0), text(1), text(2), text(3), text(4), text(5),
                               !row.isColumnNull(6), counts_of(row)});
        }
        return entries;
    });
}

Run EventLog::run(RunId id) const {
    return connection_->guarded([&] {
        const SQLite::Statement row = select_run(*connection_, "*", id);
        Run run{.command = row.getColumn("command").getString(),
                .id = id,
                .time = row.getColumn("time").getString(),
                .warcast_version = row.getColumn("warcast").getString(),
                .counts = counts_of(row),
                .schema = row.isColumnNull("schema") ? 1 : row.getColumn("schema").getInt()};
        connection_->decoded([&] {
            parse_input(row.getColumn("input").getText(), run);
            run.summary = parse_summary(row.getColumn("summary").getText());
        });
        run.plugins = plugins_of(*connection_, id);
        return run;
    });
}

MapFile EventLog::map_of(const Run& run) const {
    return connection_->guarded([&] {
        SQLite::Statement chunk(connection_->database(), R"(
            SELECT c.content, m.hash FROM stored_runs AS r
            JOIN stored_maps AS m ON m.id = r.map JOIN stored_map_chunks AS c ON c.map = m.id
            WHERE r.id = ? ORDER BY c.position)");
        chunk.bind(1, run.id);
        MapFile file{.name = run.summary.subject};
        std::string hash;
        while (chunk.executeStep()) {
            file.bytes += chunk.getColumn(0).getString();
            hash = chunk.getColumn(1).getString();
        }
        if (content_hash(file.bytes) != hash) {
            connection_->refuse_damaged(
                msg("the map of run {} does not match its hash", std::to_string(run.id)));
        }
        return file;
    });
}

bool EventLog::forget(RunId id) { return !forget_each({id}).empty(); }

std::vector<RunId> EventLog::forget_each(const std::vector<RunId>& ids) {
    return connection_->guarded([&] {
        SQLite::Database& database = connection_->database();
        WriteTransaction transaction(database);
        std::vector<RunId> with_map;
        for (const RunId id : ids) {
            if (delete_run(*connection_, id)) {
                with_map.push_back(id);
            }
        }
        database.exec("DELETE FROM stored_scripts WHERE hash NOT IN (SELECT hash FROM stored_plugins)");
        transaction.commit();
        give_space_back(*connection_);
        return with_map;
    });
}

void EventLog::check() const {
    connection_->guarded([&] { connection_->check_pages(); });
}

}  // namespace warcast::db
