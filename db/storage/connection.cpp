#include <array>
#include <thread>
#include <utility>

#include <fmt/format.h>
#include <sqlite3.h>

#include <warcast/base/text.hpp>
#include <warcast/db/storage/connection.hpp>
#include <warcast/db/storage/files.hpp>
#include <warcast/db/storage/schema.hpp>

namespace warcast::db {
namespace {

namespace fs = std::filesystem;

/// A larger log would take too long to check whenever it is opened. Its damage shows when it is reached.
constexpr std::uintmax_t checked_bytes = 1 << 20;

/// SQLite's words for what a user is likely to meet, listed for the catalogue.
[[maybe_unused]] constexpr std::array common_failures{translatable("database is locked"),
                                                      translatable("database or disk is full"),
                                                      translatable("attempt to write a readonly database"),
                                                      translatable("unable to open database file"),
                                                      translatable("disk I/O error"),
                                                      translatable("database disk image is malformed")};

}  // namespace

Message sqlite_words(const SQLite::Exception& error) { return looked_up(printable(error.what())); }

Connection::Connection(fs::path path, Access access, Progress progress, log::Listener listener)
    : path_(std::move(path)), progress_(std::move(progress)), listener_(std::move(listener)) {
    if (std::error_code ignored; fs::exists(path_, ignored) && !fs::is_regular_file(path_, ignored)) {
        refuse(msg("it is not a file, so it cannot be a warcast log"));
    }
    guarded([&] { access == Access::read ? open_to_read() : open_to_write(); });
}

// SQLite checkpoints when the last connection closes, but two that close together each leave it to the other.
// Runs that another reader's snapshot holds back are moved when that reader closes.
Connection::~Connection() {
    if (refused_) {
        return;
    }
    progress_ = {};
    database_->tryExec("ROLLBACK");
    if (const int result = checkpoint(*database_); result != SQLITE_OK) {
        tell(log::Level::warning, msg("the newest runs are still in {0}-wal ({1}): keep that file beside {0}",
                                      printable(path_.string()), looked_up(sqlite3_errstr(result))));
    }
}

void Connection::report_progress() {
    const auto on_steps = [](void* self) { return static_cast<Connection*>(self)->may_go_on("", 0) ? 0 : 1; };
    const auto on_busy = [](void* self, int attempts) {
        std::this_thread::sleep_for(retry_interval);
        const double waited = std::chrono::duration<double>(attempts * retry_interval) / patience;
        return waited < 1 &&
                       static_cast<Connection*>(self)->may_go_on(translatable("Waiting for the log"), waited)
                   ? 1
                   : 0;
    };
    constexpr int steps = 100'000;
    sqlite3_progress_handler(database_->getHandle(), steps, on_steps, this);
    sqlite3_busy_handler(database_->getHandle(), on_busy, this);
}

/// No exception may cross SQLite, so one is kept until the statement has failed.
bool Connection::may_go_on(std::string_view task, double done) noexcept {
    try {
        if (progress_) {
            progress_(task, done);
        }
        return true;
    } catch (...) {
        stop_ = std::current_exception();
        return false;
    }
}

void Connection::throw_if_stopped() const {
    if (stop_) {
        std::rethrow_exception(std::exchange(stop_, nullptr));
    }
}

void Connection::open_to_read() {
    int version = 0;
    if (size_or_zero(path_) > 0) {
        database_ = open_for_reading(path_);
        report_progress();
        version = check_identity();
    }
    if (version == 0) {
        database_ = std::make_unique<SQLite::Database>(":memory:", SQLite::OPEN_READWRITE);
        migrate(*database_, listener_);
    } else if (version < current_schema()) {
        present_as_current(*database_, version);
    }
    // One snapshot serves all that is read, so a run that is forgotten meanwhile is never seen in part.
    database_->exec("PRAGMA query_only = ON; BEGIN");
}

void Connection::open_to_write() {
    database_ = open_for_writing(path_);
    report_progress();
    if (check_identity() < current_schema()) {
        migrate(*database_, listener_);
    }
    // Switching to WAL does not always wait for other connections, as other statements do.
    succeeds_within(patience, [&] {
        return database_->tryExec("PRAGMA journal_mode = WAL") != SQLITE_BUSY || !may_go_on("", 0);
    });
    throw_if_stopped();
    // Under WAL this survives any crash of the program. A power cut may lose the last runs, but tears none.
    database_->exec("PRAGMA synchronous = NORMAL");
}

/// Returns the schema's version, which is 0 for an empty database.
int Connection::check_identity() const {
    SQLite::Transaction snapshot(*database_);
    const int id = database_->execAndGet("PRAGMA application_id");
    const int version = database_->execAndGet("PRAGMA user_version");
    const bool empty =
        id == 0 && version == 0 && database_->execAndGet("SELECT count(*) FROM sqlite_schema").getInt() == 0;
    // SQLite takes a file of one byte for an empty database.
    if (empty ? size_or_zero(path_) == 1 : id != application_id || version < 1) {
        refuse(msg("it is not a warcast log"));
    }
    if (version > current_schema()) {
        refuse(msg("a newer warcast wrote it: its schema is version {}, and this one knows {}",
                   std::to_string(version), std::to_string(current_schema())));
    }
    if (size_or_zero(path_) <= checked_bytes) {
        check_pages();
    }
    return version;
}

void Connection::check_pages() const {
    const std::string verdict = database_->execAndGet("PRAGMA quick_check(1)").getString();
    if (verdict != "ok") {
        refuse_damaged(printable(verdict.substr(verdict.rfind('\n') + 1)));
    }
}

std::int64_t Connection::bytes_of(const char* pages) const {
    return database_->execAndGet(fmt::format("PRAGMA {}", pages)).getInt64() *
           database_->execAndGet("PRAGMA page_size").getInt64();
}

void Connection::refuse_damaged(const Message& cause) const { refuse(msg("the log is damaged ({})", cause)); }

void Connection::refuse(const Message& cause) const {
    refused_ = true;
    if (database_) {
        leave_wal_alone(*database_);
    }
    throw LogRefused(msg("{}: {}; it was left untouched", printable(path_.string()), cause));
}

void Connection::fail(const SQLite::Exception& error) const {
    throw_if_stopped();
    switch (error.getErrorCode()) {
    case SQLITE_NOTADB:
        refuse(msg("it is not a warcast log"));
    case SQLITE_CORRUPT:
    case SQLITE_ERROR:  // warcast's own SQL is sound, so a table or a column has gone
        refuse_damaged(sqlite_words(error));
    default:
        throw Error(verbatim("{}: {}", printable(path_.string()), sqlite_words(error)));
    }
}

}  // namespace warcast::db
