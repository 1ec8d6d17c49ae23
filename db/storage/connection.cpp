#include <array>
#include <chrono>
#include <thread>

#include <fmt/format.h>
#include <sqlite3.h>
#include <unistd.h>

#include <warcast/base/log.hpp>
#include <warcast/base/text.hpp>
#include <warcast/db/storage/connection.hpp>

namespace warcast::db {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr std::array migrations{
#include "generated/migrations.inc"
};
constexpr int schema_version = migrations.size();
constexpr int application_id = 0x57435354;  // "WCST"

/// Long enough for several other processes to write the largest run there is.
constexpr auto patience = 300s;

/// A larger log would take too long to check whenever it is opened. Its damage shows when it is reached.
constexpr std::uintmax_t checked_bytes = 1 << 20;

std::uintmax_t size_or_zero(const fs::path& path) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    return error ? 0 : size;
}

/// As a URI, no file's name can be taken for ":memory:" or for parameters.
std::string uri_of(const fs::path& path) {
    std::string uri = "file://";
    for (const char c : fs::absolute(path).string()) {
        uri += c == '%' || c == '?' || c == '#' ? fmt::format("%{:02X}", int{c}) : std::string(1, c);
    }
    return uri;
}

void migrate(SQLite::Database& database) {
    WriteTransaction transaction(database);
    // Asked under the lock, since another process may have come first.
    for (int version = database.execAndGet("PRAGMA user_version"); version < schema_version; ++version) {
        log::debug(fmt::format("taking the log to schema version {}", version + 1));
        database.exec(migrations.at(static_cast<std::size_t>(version)));
        database.exec(
            fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, version + 1));
    }
    transaction.commit();
}

/// Switching to WAL does not wait for other connections, whatever the busy timeout.
void use_wal(SQLite::Database& database) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (database.tryExec("PRAGMA journal_mode = WAL") == SQLITE_BUSY &&
           std::chrono::steady_clock::now() < deadline) {
        std::this_thread::sleep_for(2ms);
    }
}

}  // namespace

Connection::Connection(fs::path path, Access access) : path_(std::move(path)) {
    if (std::error_code ignored; fs::exists(path_, ignored) && !fs::is_regular_file(path_, ignored)) {
        refuse("it is not a file, so it cannot be a warcast log");
    }
    guarded([&] { access == Access::read ? open_to_read() : open_to_write(); });
}

void Connection::open_to_read() {
    int version = 0;
    if (size_or_zero(path_) > 0) {
        // A reader of a WAL database makes files beside it, and only one that may write can tidy them away.
        if (access(path_.c_str(), W_OK) == 0 &&
            access(fs::absolute(path_).parent_path().c_str(), W_OK) == 0) {
            connect("", SQLite::OPEN_READWRITE);
        } else {
            connect(fs::exists(path_.string() + "-wal") ? "" : "?immutable=1", SQLite::OPEN_READONLY);
        }
        version = check_identity();
    }
    if (version == 0) {
        database_ = std::make_unique<SQLite::Database>(":memory:", SQLite::OPEN_READWRITE);
    }
    if (version < schema_version) {
        migrate(*database_);
    }
    // One snapshot serves all that is read, so a run that is forgotten meanwhile is never seen in part.
    database_->exec("PRAGMA query_only = ON; BEGIN");
}

void Connection::open_to_write() {
    std::error_code error;
    fs::create_directories(fs::absolute(path_).parent_path(), error);
    if (error) {
        throw std::runtime_error(
            fmt::format("{}: cannot make its folder: {}", printable(path_.string()), error.message()));
    }
    // SQLite would open it to read, and leave read-only files beside it that bar every later writer.
    if (access(path_.c_str(), W_OK) != 0 && errno != ENOENT) {
        throw std::system_error(errno, std::generic_category(), printable(path_.string()));
    }
    connect("", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    if (check_identity() < schema_version) {
        migrate(*database_);
    }
    use_wal(*database_);
    // Under WAL this survives any crash of the program. A power cut may lose the last runs, but tears none.
    database_->exec("PRAGMA synchronous = NORMAL");
}

void Connection::connect(const char* parameters, int flags) {
    database_ = std::make_unique<SQLite::Database>(uri_of(path_) + parameters,
                                                   flags | SQLite::OPEN_URI | SQLite::OPEN_NOMUTEX,
                                                   static_cast<int>(patience / 1ms));
    database_->exec("PRAGMA trusted_schema = OFF");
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
        refuse("it is not a warcast log");
    }
    if (version > schema_version) {
        refuse(fmt::format("a newer warcast wrote it: its schema is version {}, and this one knows {}",
                           version, schema_version));
    }
    if (size_or_zero(path_) <= checked_bytes) {
        check_pages();
    }
    return version;
}

void Connection::check_pages() const {
    const std::string verdict = database_->execAndGet("PRAGMA quick_check(1)").getString();
    if (verdict != "ok") {
        refuse_damaged(verdict.substr(verdict.rfind('\n') + 1));
    }
}

void Connection::refuse_damaged(std::string_view cause) const {
    refuse(fmt::format("the log is damaged ({})", cause));
}

void Connection::refuse(std::string_view cause) const {
    if (database_ && size_or_zero(path_.string() + "-wal") > 0) {
        sqlite3_db_config(database_->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    }
    throw LogRefused(printable(fmt::format("{}: {}; it was left untouched", path_.string(), cause)));
}

void Connection::fail(const SQLite::Exception& error) const {
    switch (error.getErrorCode()) {
    case SQLITE_NOTADB:
        refuse("it is not a warcast log");
    case SQLITE_CORRUPT:
    case SQLITE_ERROR:  // warcast's own SQL is sound, so a table or a column has gone
        refuse_damaged(error.what());
    default:
        throw std::runtime_error(printable(fmt::format("{}: {}", path_.string(), error.what())));
    }
}

}  // namespace warcast::db
