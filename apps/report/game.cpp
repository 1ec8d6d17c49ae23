#include "report/game.hpp"

#include <algorithm>

#include <warcast/db/cursor.hpp>

#include "report/excerpt.hpp"
#include "report/summary.hpp"
#include "views/run_words.hpp"
#include "views/stats_view.hpp"

namespace warcast::report {
namespace {

constexpr std::int64_t events_at_each_end = 40;  // where a game states its rules and its result
constexpr std::size_t middle_bytes = 800'000;

constexpr std::size_t most_remarks = 4;

constexpr std::size_t most_hands = 4;
constexpr std::size_t most_dice = 24;
constexpr int highest_face = 999;

bool looks_like_dice(const Json& value) {
    return value.is_array() && !value.empty() && value.size() <= most_dice &&
           std::all_of(value.begin(), value.end(), [](const Json& face) {
               return face.is_number_integer() && std::abs(face.get<double>()) <= highest_face;
           });
}

Json game_event_json(std::int64_t seq, const event::OfGame& event, const Language& language,
                     const std::string& game) {
    const auto translated = [&](const std::string& text) { return language(language.recognise(text, game)); };
    const Json data = Json::parse(event.data);
    Json hands = Json::array();
    for (const auto& field : data.items()) {
        if (hands.size() < most_hands && looks_like_dice(field.value())) {
            std::string name = translated(field.key());
            std::ranges::replace(name, '_', ' ');
            hands.push_back({{"name", clip(name)}, {"dice", field.value()}});
        }
    }
    return {{"seq", seq}, {"text", clip(translated(event.text), longest_sentence)}, {"hands", hands}};
}

Json game_events_json(const db::EventLog& log, const db::Run& run, const Language& language) {
    db::Cursor cursor(log, run);
    const auto read = [&](std::int64_t seq) {
        return game_event_json(seq, std::get<event::OfGame>(cursor.at(seq)), language, cli::game_of(run));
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

    const Message note =
        unless_all(events.size(), count,
                   msg("Showing {0} of {1} events: the first {2}, the last {2}, and evenly spaced ones.",
                       events.size(), count, events_at_each_end));
    return {{"list", std::move(events)}, {"note", language(note)}};
}

/// What the game said after the event that gives its headline, such as how lucky that result was.
std::vector<cli::Sentence> closing_remarks(const db::EventLog& log, const db::Run& run,
                                           const Language& language) {
    db::Cursor cursor(log, run);
    std::vector<cli::Sentence> remarks;
    for (std::int64_t seq = run.counts.events; seq > 0 && remarks.size() <= most_remarks; --seq) {
        const Event event = cursor.at(seq);
        if (std::get<event::OfGame>(event).text == run.summary.headline) {
            return remarks;
        }
        remarks.insert(remarks.begin(), {cli::event_words(event, run, language)});
    }
    return {};
}

}  // namespace

Json game_json(const db::EventLog& log, const db::Run& run, const Language& language) {
    return {{"figures", figures_json(run.summary.figures, language, cli::game_of(run))},
            {"findings", Json::array({sentences_json(closing_remarks(log, run, language), language)})},
            {"events", game_events_json(log, run, language)},
            {"series", series_json(run.summary.series, language, cli::game_of(run))},
            {"tables", tables_json(cli::stats_tables(run, {}, language), language)}};
}

}  // namespace warcast::report
