#include <fmt/format.h>

#include <warcast/base/limits.hpp>
#include <warcast/db/cursor.hpp>
#include <warcast/db/storage/connection.hpp>
#include <warcast/db/storage/row.hpp>

namespace warcast::db {

struct Cursor::Queries {
    Queries(std::shared_ptr<Connection> opened, const Run& run)
        : connection(std::move(opened)),
          of_game(run.is_game()),
          rows(connection->database(),
               fmt::format("SELECT {}, {} FROM stored_events LEFT JOIN stored_effects USING (run, seq) WHERE "
                           "run = {} AND seq >= ? ORDER BY seq",
                           Row::columns, Row::effect_columns, run.id)),
          folds(connection->database(), fmt::format(R"(
              SELECT seq, length, times, our_stride, their_stride FROM stored_repeats
              WHERE run = {0} AND seq >= coalesce((SELECT max(seq) FROM stored_repeats WHERE run = {0} AND seq <= ?), 0)
              ORDER BY seq LIMIT 2)",
                                                    run.id)),
          ends(connection->database(), fmt::format("SELECT seq FROM stored_events WHERE run = {} AND seq > ? "
                                                   "AND side IS NULL ORDER BY seq LIMIT 1",
                                                   run.id)) {}

    Event stored(std::int64_t seq) {
        if (seq != next_row) {
            rows.reset();
            rows.bind(1, seq);
        }
        if (!rows.executeStep() || rows.getColumn(0).getInt64() != seq) {
            connection->refuse_damaged(msg("event {} is missing", std::to_string(seq)));
        }
        next_row = seq + 1;
        return connection->decoded([&] { return event_of(rows, of_game); });
    }

    /// Finds the first fold that ends after `seq`.
    void find_fold(std::int64_t seq) {
        folds.reset();
        folds.bind(1, seq);
        fold.reset();
        searched_from = seq;
        while (!fold && folds.executeStep()) {
            const auto number = [this](int column) { return folds.getColumn(column).getInt64(); };
            const event::Repeat repeat{number(1), number(2), number(3), number(4)};
            if (repeat.length < 1 || repeat.times < 1 || repeat.length >= number(0)) {
                connection->refuse_damaged(
                    msg("the repeat at event {} makes no sense", std::to_string(number(0))));
            }
            if (const std::int64_t end = checked_sum(number(0), span_of(repeat)); end > seq) {
                fold = {number(0), end, repeat};
            }
        }
    }

    std::shared_ptr<Connection> connection;
    bool of_game;
    SQLite::Statement rows;
    SQLite::Statement folds;
    SQLite::Statement ends;
    std::int64_t next_row = 0;
    std::optional<Fold> fold;
    std::int64_t searched_from = std::numeric_limits<std::int64_t>::max();
};

Cursor::Cursor(const EventLog& log, const Run& run)
    : queries_(log.connection_->guarded([&] { return std::make_unique<Queries>(log.connection_, run); })) {}

Cursor::~Cursor() = default;

std::optional<Fold> Cursor::fold_at(std::int64_t seq) {
    Queries& queries = *queries_;
    if (seq < queries.searched_from || (queries.fold && seq >= queries.fold->end)) {
        queries.connection->guarded([&] { queries.find_fold(seq); });
    }
    return queries.fold && queries.fold->seq <= seq ? queries.fold : std::nullopt;
}

Event Cursor::at(std::int64_t seq) {
    const std::optional<Fold> fold = fold_at(seq);
    const std::int64_t copies = fold ? ((seq - fold->seq) / fold->repeat.length) + 1 : 0;
    Event event = queries_->connection->guarded(
        [&] { return queries_->stored(fold ? seq - (copies * fold->repeat.length) : seq); });
    if (fold) {
        advance(event, fold->repeat, copies);
    }
    return event;
}

std::int64_t Cursor::end_of_battle(std::int64_t start) {
    Queries& queries = *queries_;
    return queries.connection->guarded([&] {
        queries.ends.reset();
        queries.ends.bind(1, start);
        if (!queries.ends.executeStep()) {
            queries.connection->refuse_damaged(msg("event {} is missing", std::to_string(start + 1)));
        }
        return queries.ends.getColumn(0).getInt64();
    });
}

void replay(const EventLog& log, const Run& run, const Listener& listener, const Progress& progress) {
    Cursor cursor(log, run);
    for (std::int64_t seq = 1; seq <= run.counts.events;) {
        const std::optional<Fold> fold = cursor.fold_at(seq);
        listener(seq, fold ? Event(fold->repeat) : cursor.at(seq));
        seq = fold ? fold->end : seq + 1;
        if (progress && seq % 4096 == 0) {
            progress(translatable("Reading events"),
                     static_cast<double>(seq) / static_cast<double>(run.counts.events));
        }
    }
}

}  // namespace warcast::db
