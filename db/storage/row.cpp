#include <algorithm>

#include <SQLiteCpp/Column.h>

#include <warcast/base/error.hpp>
#include <warcast/base/json.hpp>
#include <warcast/db/storage/row.hpp>
#include <warcast/events/describe.hpp>
#include <warcast/events/json.hpp>

namespace warcast::db {
namespace {

enum Place : std::uint8_t {
    kind_place = 1,
    side_place,
    note_place = 9,
    data_place,
    text_place,
    healed_place,
    damage_note_place,
    effects_place
};

void bind_text(SQLite::Statement& statement, int parameter, std::string_view text) {
    if (!text.empty()) {
        statement.bindNoCopy(parameter, text.data());  // NOLINT(bugprone-suspicious-stringview-data-usage)
    }
}

event::Turn with_effects(event::Turn turn, const SQLite::Statement& row) {
    const auto effect = [&row](int index) { return row.getColumn(effects_place + index).getInt64(); };
    turn.healed = row.getColumn(healed_place).getInt64();
    turn.damage_note = row.getColumn(damage_note_place).getText();
    turn.target_healed = effect(0);
    turn.poison = effect(1);
    turn.reflect = effect(2);
    turn.recoil = effect(3);
    turn.poison_damage = effect(4);
    turn.again = effect(5) != 0;
    return turn;
}

}  // namespace

std::optional<Row> effects_row_of(std::int64_t seq, const event::Turn& turn) {
    const decltype(Row::numbers) effects{turn.target_healed, turn.poison,        turn.reflect,
                                         turn.recoil,        turn.poison_damage, turn.again ? 1 : 0};
    if (std::ranges::all_of(effects, [](std::int64_t amount) { return amount == 0; })) {
        return std::nullopt;
    }
    return Row{.seq = seq, .number_count = 6, .numbers = effects};
}

Row row_of(std::int64_t seq, const Event& event, std::string& storage) {
    if (const auto* e = std::get_if<event::Turn>(&event)) {
        return {.seq = seq,
                .number_count = e->reaches_target() ? 7U : 3U,
                .numbers = {static_cast<std::int64_t>(e->side), e->unit, e->unit_health, e->target, e->blow,
                            e->damage, e->health},
                .kind = name_of(e->action),
                .note = e->note,
                .damage_note = e->damage_note,
                .healed = e->healed};
    }
    if (const auto* e = std::get_if<event::Faint>(&event)) {
        return {seq, 2, {static_cast<std::int64_t>(e->side), e->unit}, kind_of(event)};
    }
    storage = data_of(event);
    const std::size_t data_size = storage.size();
    const std::string_view both = storage += describe(event);
    return {.seq = seq,
            .kind = kind_of(event),
            .data = both.substr(0, data_size),
            .text = both.substr(data_size)};
}

void Row::bind(SQLite::Statement& statement, int first) const {
    statement.bind(first, seq);
    bind_text(statement, first + kind_place, kind);
    for (std::size_t index = 0; index < number_count; ++index) {
        statement.bind(first + side_place + static_cast<int>(index), numbers[index]);
    }
    bind_text(statement, first + note_place, note);
    bind_text(statement, first + data_place, data);
    bind_text(statement, first + text_place, text);
    bind_text(statement, first + damage_note_place, damage_note);
    if (healed != 0) {
        statement.bind(first + healed_place, healed);
    }
}

Event event_of(const SQLite::Statement& row, bool of_game) {
    const auto text = [&row](int place) { return row.getColumn(place).getText(); };
    const auto number = [&row](int index) { return row.getColumn(side_place + index).getInt64(); };
    const std::string_view kind = text(kind_place);
    if (of_game) {
        event::OfGame event{std::string(kind), text(data_place), text(text_place)};
        if (!event.data.starts_with('{') || !Json::accept(event.data)) {
            throw Error(msg("an event's data is not a JSON object"));
        }
        return event;
    }
    if (row.isColumnNull(side_place)) {
        return parse_event(kind, text(data_place));
    }
    const Side side = number(0) == 0 ? Side::ours : Side::theirs;
    for (const Action action : {Action::strike, Action::miss, Action::hold}) {
        if (kind == name_of(action)) {
            return with_effects({action, side, number(1), number(2), number(3), number(4), number(5),
                                 number(6), text(note_place)},
                                row);
        }
    }
    if (kind != "faint") {
        throw Error(msg("an event is of no known kind"));
    }
    return event::Faint{side, number(1)};
}

}  // namespace warcast::db
