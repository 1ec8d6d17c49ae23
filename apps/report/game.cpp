#include "report/game.hpp"

#include <algorithm>
#include <set>

#include <warcast/db/cursor.hpp>

#include "render/run_words.hpp"
#include "render/stats_table.hpp"
#include "report/excerpt.hpp"
#include "report/summary.hpp"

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

/// Reads a game's events. It gives a meaning only to the kinds that sdk/host.h names.
class GameEvents {
public:
    GameEvents(const db::EventLog& log, const db::Run& run, Wording& wording)
        : cursor_(log, run), run_(run), wording_(wording) {
        // Only a player takes things back, and a game that has none may be very long.
        if (!std::get<db::GameInput>(run.input).typed.empty()) {
            db::replay(
                log, run,
                [this, standing = std::vector<std::int64_t>()](std::int64_t seq, const Event& event) mutable {
                    if (std::get<event::OfGame>(event).kind != "undo") {
                        standing.push_back(seq);
                    } else if (!standing.empty()) {
                        undone_.insert(standing.back());
                        standing.pop_back();
                    }
                });
        }
    }

    /// The GameEvent of page/report.d.ts.
    Json json(std::int64_t seq) {
        const event::OfGame event = at(seq);
        return {
            {"seq", seq},
            {"text", wording_(words(event.text), event.kind == "rules" ? longest_rules : longest_sentence)},
            {"hands", event.kind == "rules" ? Json::array() : hands_json(Json::parse(event.data))},
            {"undone", undone_.contains(seq)}};
    }

    /// The rules, if the game stated them at its opening.
    std::vector<std::string> premises() {
        for (std::int64_t seq = 1; seq <= std::min(run_.counts.events, events_at_each_end); ++seq) {
            if (const event::OfGame event = at(seq); event.kind == "rules") {
                return {wording_(words(event.text), longest_rules)};
            }
        }
        return {};
    }

    /// Why the game stopped early, if it did, and what it said after the event that gives its headline.
    std::vector<app::Sentence> closing_remarks() {
        std::vector<app::Sentence> remarks;
        for (std::int64_t seq = run_.counts.events; seq > 0 && remarks.size() <= most_remarks; --seq) {
            if (const std::string text = at(seq).text; text != run_.summary.headline) {
                remarks.insert(remarks.begin(), {words(text)});
                continue;
            }
            if (seq > 1 && at(seq - 1).kind == "break_off") {
                remarks.insert(remarks.begin(), {words(at(seq - 1).text), app::Style::strong});
            }
            return remarks;
        }
        return {};
    }

private:
    event::OfGame at(std::int64_t seq) { return std::get<event::OfGame>(cursor_.at(seq)); }

    [[nodiscard]] Message words(const std::string& text) const {
        return wording_.language().recognise(text, app::game_of(run_));
    }

    Json hands_json(const Json& data) {
        Json hands = Json::array();
        for (const auto& field : data.items()) {
            if (hands.size() < most_hands && looks_like_dice(field.value())) {
                std::string name = wording_(words(field.key()), longest_name);
                std::ranges::replace(name, '_', ' ');
                hands.push_back({{"name", name}, {"dice", field.value()}});
            }
        }
        return hands;
    }

    db::Cursor cursor_;
    const db::Run& run_;
    Wording& wording_;
    std::set<std::int64_t> undone_;
};

Json events_json(GameEvents& game, std::int64_t count, Wording& wording) {
    const auto read = [&](std::int64_t seq) { return game.json(seq); };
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
    return {{"list", std::move(events)}, {"note", wording(note)}};
}

}  // namespace

Json game_json(const db::EventLog& log, const db::Run& run, Wording& wording) {
    GameEvents game(log, run, wording);
    return {{"premises", game.premises()},
            {"figures", figures_json(run.summary.figures, wording, app::game_of(run))},
            {"findings", Json::array({sentences_json(game.closing_remarks(), wording)})},
            {"events", events_json(game, run.counts.events, wording)},
            {"series", series_json(run.summary.series, wording, app::game_of(run))},
            {"tables", tables_json(app::stats_tables(run, {}, wording.language()), wording)}};
}

}  // namespace warcast::report
