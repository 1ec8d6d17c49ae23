#include "report/game.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <warcast/db/cursor.hpp>

#include "report/excerpt.hpp"
#include "report/summary.hpp"
#include "views/stats_view.hpp"

namespace warcast::report {
namespace {

constexpr std::int64_t events_at_each_end = 40;  // where a game states its rules and its result
constexpr std::size_t middle_bytes = 800'000;

constexpr std::size_t most_hands = 4;
constexpr std::size_t most_dice = 24;
constexpr int highest_face = 999;

bool looks_like_dice(const Json& value) {
    return value.is_array() && !value.empty() && value.size() <= most_dice &&
           std::all_of(value.begin(), value.end(), [](const Json& face) {
               return face.is_number_integer() && std::abs(face.get<double>()) <= highest_face;
           });
}

Json game_event_json(std::int64_t seq, const event::OfGame& event) {
    const Json data = Json::parse(event.data);
    Json hands = Json::array();
    for (const auto& field : data.items()) {
        if (hands.size() < most_hands && looks_like_dice(field.value())) {
            hands.push_back({{"name", clip(field.key())}, {"dice", field.value()}});
        }
    }
    return {{"seq", seq},
            {"kind", clip(event.kind)},
            {"text", clip(event.text, longest_sentence)},
            {"hands", hands}};
}

Json game_events_json(const db::EventLog& log, const db::Run& run) {
    db::Cursor cursor(log, run);
    const auto read = [&cursor](std::int64_t seq) {
        return game_event_json(seq, std::get<event::OfGame>(cursor.at(seq)));
    };
    const std::int64_t count = run.counts.events;
    Json events = Json::array();
    std::int64_t seq = 1;
    for (; seq <= std::min(count, events_at_each_end); ++seq) {
        events.push_back(read(seq));
    }
    Sample<std::int64_t> middle(middle_bytes, read);
    for (; seq <= count - events_at_each_end; ++seq) {
        middle.add(seq);
    }
    for (Json& event : middle.finish()) {
        events.push_back(std::move(event));
    }
    for (; seq <= count; ++seq) {
        events.push_back(read(seq));
    }

    std::string note;
    if (const auto shown = static_cast<std::int64_t>(events.size()); shown < count) {
        note = fmt::format("Showing {0} of {1} events: the first {2}, the last {2}, and evenly spaced ones.",
                           grouped(shown), grouped(count), events_at_each_end);
    }
    return {{"list", std::move(events)}, {"note", note}};
}

}  // namespace

Json game_json(const db::EventLog& log, const db::Run& run) {
    return {{"seed", std::to_string(std::get<db::GameInput>(run.input).seed)},
            {"events", game_events_json(log, run)},
            {"series", series_json(run.summary.series)},
            {"tables", tables_json(cli::stats_tables(run, {}, Language()))}};
}

}  // namespace warcast::report
