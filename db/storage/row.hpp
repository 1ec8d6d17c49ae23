// How an event lies in the table stored_events.
#pragma once

#include <array>
#include <string>

#include <SQLiteCpp/Statement.h>

#include <warcast/events/event.hpp>

namespace warcast::db {

struct Row {
    static constexpr const char* columns =
        "seq, kind, side, unit, unit_health, target, blow, damage, health, note, data, text";
    static constexpr int column_count = 12;
    static constexpr std::size_t most_numbers = 7;

    /// Any event but a Repeat. It reuses the row's buffers.
    void assign(std::int64_t event_seq, const Event& event);

    /// Binds `columns` from parameter `first` on. The row must not change until the statement has run.
    void bind(SQLite::Statement& statement, int first) const;

    std::int64_t seq = 0;
    std::string kind;
    std::size_t number_count = 0;  ///< the rest are NULL
    std::array<std::int64_t, most_numbers> numbers{};
    std::string note;
    std::string data;
    std::string text;
};

/// The event of a statement that selects Row::columns. Throws std::exception if the row makes no sense.
Event event_of(const SQLite::Statement& row, bool of_game);

}  // namespace warcast::db
