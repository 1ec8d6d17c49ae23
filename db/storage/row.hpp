// How an event lies in the tables stored_events and stored_effects.
#pragma once

#include <array>
#include <optional>
#include <string>

#include <SQLiteCpp/Statement.h>

#include <warcast/events/event.hpp>

namespace warcast::db {

/// A view of one row's values.
struct Row {
    static constexpr const char* columns =
        "seq, kind, side, unit, unit_health, target, blow, damage, health, note, data, text, healed, "
        "damage_note";
    static constexpr int column_count = 14;
    static constexpr const char* effect_columns =
        "target_healed, poison, reflect, recoil, poison_damage, again";
    static constexpr std::size_t most_numbers = 7;

    /// Binds `columns` from parameter `first` on, to a statement whose bindings are clear. The row comes from
    /// a Spool, which ends each text with a NUL and keeps it until the statement has run.
    void bind(SQLite::Statement& statement, int first) const;

    std::int64_t seq = 0;
    std::size_t number_count = 0;  ///< the rest are NULL, as an empty text is
    std::array<std::int64_t, most_numbers> numbers{};
    std::string_view kind;
    std::string_view note;
    std::string_view data;
    std::string_view text;
    std::string_view damage_note;
    std::int64_t healed = 0;  ///< NULL if 0
};

/// The row of any event but a Repeat. It looks into the event, and into `storage`.
Row row_of(std::int64_t seq, const Event& event, std::string& storage);

/// A row whose numbers are a turn's Row::effect_columns, unless all are 0.
std::optional<Row> effects_row_of(std::int64_t seq, const event::Turn& turn);

/// The event of a statement that selects Row::columns and then Row::effect_columns. Throws std::exception if
/// the row makes no sense.
Event event_of(const SQLite::Statement& row, bool of_game);

}  // namespace warcast::db
