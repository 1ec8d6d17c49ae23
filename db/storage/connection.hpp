#pragma once

#include <exception>
#include <filesystem>
#include <memory>

#include <SQLiteCpp/SQLiteCpp.h>

#include <warcast/db/event_log.hpp>

namespace warcast::db {

/// What SQLite says went wrong. Its common words are in the catalogue.
Message sqlite_words(const SQLite::Exception& error);

/// An open database that is known to be a log, and can be queried in the current schema.
class Connection {
public:
    Connection(std::filesystem::path path, Access access, Progress progress = {},
               log::Listener listener = log::to_logger);

    /// Moves every committed run into the log's own file, unless the log was refused.
    ~Connection();
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] SQLite::Database& database() const { return *database_; }

    void tell(log::Level level, const Message& message) const { listener_(level, message); }

    /// Runs `work`, and turns SQLite's exceptions into warcast's, which name the file.
    template <class Work>
    decltype(auto) guarded(Work work) const {
        try {
            return work();
        } catch (const SQLite::Exception& error) {
            fail(error);
        }
    }

    /// Runs `work`, which parses stored values. If it throws, the log is damaged.
    template <class Work>
    decltype(auto) decoded(Work work) const {
        try {
            return work();
        } catch (const LogRefused&) {
            throw;
        } catch (const std::exception& error) {
            refuse_damaged(message_of(error));
        }
    }

    [[noreturn]] void refuse_damaged(const Message& cause) const;
    void check_pages() const;

    /// Throws what the progress threw inside SQLite, if it did.
    void throw_if_stopped() const;

    [[nodiscard]] std::int64_t free_bytes() const { return bytes_of("freelist_count"); }
    [[nodiscard]] std::int64_t used_bytes() const { return bytes_of("page_count") - free_bytes(); }

private:
    void report_progress();
    bool may_go_on(std::string_view task, double done) noexcept;
    void open_to_read();
    void open_to_write();
    [[nodiscard]] std::int64_t bytes_of(const char* pages) const;
    [[nodiscard]] int check_identity() const;
    [[noreturn]] void refuse(const Message& cause) const;
    [[noreturn]] void fail(const SQLite::Exception& error) const;

    std::filesystem::path path_;
    Progress progress_;
    log::Listener listener_;
    mutable std::exception_ptr stop_;
    mutable bool refused_ = false;
    std::unique_ptr<SQLite::Database> database_;
};

/// Takes the write lock at once, so that it never has to be fought for halfway. Rolls back unless committed.
class WriteTransaction : public SQLite::Transaction {
public:
    explicit WriteTransaction(SQLite::Database& database)
        : Transaction(database, SQLite::TransactionBehavior::IMMEDIATE) {}
};

}  // namespace warcast::db
