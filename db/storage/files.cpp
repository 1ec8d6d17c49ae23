#include <chrono>
#include <system_error>
#include <thread>

#include <SQLiteCpp/Backup.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <warcast/base/error.hpp>
#include <warcast/base/text.hpp>
#include <warcast/db/storage/files.hpp>
#include <warcast/platform/files.hpp>

namespace warcast::db {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// As a URI, no file's name can be taken for ":memory:" or for parameters.
std::string uri_of(const fs::path& path) {
    const std::string absolute = fs::absolute(path).string();
    std::string uri = absolute.starts_with('/') ? "file://" : "file:";  // "//" must not read as a host's name
    for (const char c : absolute) {
        uri += c == '%' || c == '?' || c == '#' ? fmt::format("%{:02X}", int{c}) : std::string(1, c);
    }
    return uri;
}

std::unique_ptr<SQLite::Database> open_uri(const std::string& uri, int flags) {
    auto database = std::make_unique<SQLite::Database>(uri, flags | SQLite::OPEN_URI | SQLite::OPEN_NOMUTEX,
                                                       static_cast<int>(patience / 1ms));
    database->exec("PRAGMA trusted_schema = OFF");
    return database;
}

void make_private_folders(const fs::path& log) {
    const fs::path parent = fs::absolute(log).parent_path();
    fs::path folder = parent.root_path();
    for (const fs::path& part : parent.relative_path()) {
        folder /= part;
        if (const std::error_code error = platform::make_private_folder(folder)) {
            throw Error(msg("{}: cannot make its folder: {}", printable(log.string()),
                            system_message(error.value())));
        }
    }
}

/// Takes the lock that every reader holds, but without making a write-ahead log as a query would.
/// While it is held, no writer can remove its own.
void take_shared_lock(SQLite::Database& database) {
    sqlite3_file* file = nullptr;
    sqlite3_file_control(database.getHandle(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    if (!succeeds_within(patience,
                         [file] { return file->pMethods->xLock(file, SQLITE_LOCK_SHARED) != SQLITE_BUSY; })) {
        throw SQLite::Exception(sqlite3_errstr(SQLITE_BUSY), SQLITE_BUSY);
    }
}

/// The copy is in memory if it is small, and otherwise in a temporary file with no name.
std::unique_ptr<SQLite::Database> private_copy(const std::unique_ptr<SQLite::Database>& original) {
    auto copy = open_uri("", SQLite::OPEN_READWRITE);
    SQLite::Backup(*copy, *original).executeStep();
    return copy;
}

/// Returns a private copy of the log. A user without write access must not create the -wal and -shm files,
/// since their ownership would lock the log's owner out. Nor may this user read the log itself for long: that
/// would hold later runs back in the -wal file, which this user cannot empty.
std::unique_ptr<SQLite::Database> open_without_write_access(const fs::path& file) {
    auto shared = open_uri(uri_of(file), SQLite::OPEN_READONLY);
    take_shared_lock(*shared);
    const auto has = [&file](const char* suffix) { return fs::exists(file.string() + suffix); };
    try {
        if (!has("-wal")) {
            auto copy = private_copy(open_uri(uri_of(file) + "?immutable=1", SQLite::OPEN_READONLY));
            if (!has("-wal")) {
                return copy;
            }
        }
    } catch (const SQLite::Exception&) {
        if (!has("-wal")) {  // otherwise a writer came, and tore the copy
            throw;
        }
    }
    // A writer that has only just come needs a moment to set its files up.
    succeeds_within(1s, [&] { return has("-shm") && shared->tryExec("PRAGMA user_version") == SQLITE_OK; });
    return private_copy(shared);
}

}  // namespace

bool succeeds_within(std::chrono::seconds time, const std::function<bool()>& attempt) {
    const auto deadline = std::chrono::steady_clock::now() + time;
    while (!attempt()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(retry_interval);
    }
    return true;
}

std::uintmax_t size_or_zero(const fs::path& path) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    return error ? 0 : size;
}

std::unique_ptr<SQLite::Database> open_for_writing(const fs::path& path) {
    make_private_folders(path);
    // SQLite would open an unwritable log for reading, and leave read-only files beside it that bar every
    // later writer.
    if (const std::error_code denial = platform::check_writable(path);
        denial && denial != std::errc::no_such_file_or_directory) {
        throw std::system_error(denial, printable(path.string()));
    }
    return open_uri(uri_of(path), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
}

std::unique_ptr<SQLite::Database> open_for_reading(const fs::path& path) {
    const fs::path file = fs::canonical(path);  // SQLite's files lie beside a link's target
    const std::error_code denial = platform::check_writable(file);
    if (denial == std::errc::device_or_resource_busy) {
        throw std::system_error(denial, printable(path.string()));
    }
    if (denial || platform::check_writable(file.parent_path())) {
        return open_without_write_access(file);
    }
    // Only a connection that may write can empty the write-ahead log, and remove it.
    return open_uri(uri_of(file), SQLite::OPEN_READWRITE);
}

// Only one connection can checkpoint at a time, and SQLite does not wait for its turn.
int checkpoint(SQLite::Database& database) {
    int result = SQLITE_OK;
    succeeds_within(patience, [&] {
        result = sqlite3_wal_checkpoint(database.getHandle(), "main");
        return result != SQLITE_BUSY;
    });
    return result;
}

void leave_wal_alone(SQLite::Database& database) {
    const char* file = sqlite3_db_filename(database.getHandle(), "main");
    if (file != nullptr && *file != '\0' && size_or_zero(std::string(file) + "-wal") > 0) {
        sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    }
}

}  // namespace warcast::db
