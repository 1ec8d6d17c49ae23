#include <fmt/format.h>

#include <warcast/db/recorder.hpp>
#include <warcast/db/storage/writer.hpp>

namespace warcast::db {

struct Recorder::Store : Collected {
    std::string texts;
    std::int64_t standing = 0;  // on both sides, when the battle began
    std::int64_t battle_seq = 0;
};

Recorder::Recorder(std::int64_t most_rows) : store_(std::make_unique<Store>()), most_rows_(most_rows) {}

Recorder::~Recorder() = default;

void Recorder::on_event(std::int64_t seq, const Event& event) {
    if (failure_) {
        return;
    }
    try {
        keep(seq, event);
    } catch (const std::exception&) {
        failure_ = std::current_exception();
        store_.reset();
    }
}

void Recorder::keep(std::int64_t seq, const Event& event) {
    if (++rows_ > most_rows_) {
        throw Error(msg("its events pass the limit of {} rows for one run", most_rows_));
    }
    store_->counts.events = seq - 1 + span_of(event);
    if (const auto* repeat = std::get_if<event::Repeat>(&event)) {
        store_->repeats.write(
            {.seq = seq,
             .number_count = 4,
             .numbers = {repeat->length, repeat->times, repeat->our_stride, repeat->their_stride}});
        return;
    }
    if (const auto* turn = std::get_if<event::Turn>(&event)) {
        if (const std::optional<Row> effects = effects_row_of(seq, *turn)) {
            store_->effects.write(*effects);
        }
    } else if (const auto* start = std::get_if<event::BattleStart>(&event)) {
        store_->standing = start->warriors + start->enemies;
        store_->battle_seq = seq;
    } else if (const auto* end = std::get_if<event::BattleEnd>(&event)) {
        store_->counts.turns += end->turns;
        store_->counts.fainted += store_->standing - end->survivors - end->enemy_survivors;
        store_->survivors = end->survivors;
        store_->battles.write({.seq = store_->battle_seq, .number_count = 1, .numbers = {seq}});
    } else if (const auto* verdict = std::get_if<event::Verdict>(&event)) {
        store_->survivors = verdict->survivors;
        store_->days = verdict->days;
    }
    store_->rows.write(row_of(seq, event, store_->texts));
}

void Recorder::check() const {
    if (failure_) {
        std::rethrow_exception(failure_);
    }
}

RunId Recorder::commit(EventLog& log, const Run& run, const MapFile* map, const Progress& progress) {
    check();
    const auto [id, bytes] = write_run(*log.connection_, run, map, *store_, [&](std::int64_t written) {
        if (progress) {
            progress(translatable("Recording"), static_cast<double>(written) / static_cast<double>(rows_));
        }
    });
    bytes_ = bytes;
    log.connection_->tell(warcast::log::Level::debug, fmt::format("recorded run {}: {} events in {} rows", id,
                                                                  store_->counts.events, rows_));
    return id;
}

}  // namespace warcast::db
