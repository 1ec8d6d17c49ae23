#include "report/game.hpp"

#include <algorithm>
#include <set>

#include <warcast/db/cursor.hpp>

#include "render/chance.hpp"
#include "render/run_words.hpp"
#include "render/stats_table.hpp"
#include "report/excerpt.hpp"
#include "report/game_waves.hpp"
#include "report/summary.hpp"

namespace warcast::report {
namespace {

constexpr std::int64_t events_at_each_end = 40;  // where a game states its rules and its result
constexpr std::size_t middle_bytes = 800'000;

constexpr std::int64_t most_remarks = 4;

constexpr std::size_t most_columns_ranked = 5;

constexpr std::size_t most_hands = 4;

/// Reads a game's events. It gives a meaning only to the kinds that sdk/host.h and docs/plugins.md name.
class GameEvents {
public:
    GameEvents(const db::EventLog& log, const db::Run& run, Wording& wording)
        : cursor_(log, run), run_(run), wording_(wording) {
        read_opening();
        read_ending();
        // Only a player takes things back, and a game that has no player and no waves may be very long.
        if (in_waves() || !std::get<db::GameInput>(run.input).typed.empty()) {
            trace(log);
        }
    }

    /// The GameEvent of page/report.d.ts and page/game/waves.d.ts.
    Json json(std::int64_t seq) {
        const event::OfGame event = at(seq);
        const Json data = Json::parse(event.data);
        Json json{
            {"seq", seq},
            {"text", wording_(words(event.text), event.kind == "rules" ? longest_rules : longest_sentence)},
            {"hands", event.kind == "rules" ? Json::array() : hands_json(data)},
            {"undone", undone_.contains(seq)}};
        if (Json wave = wave_at(seq, data); !wave.is_null()) {
            json["wave"] = std::move(wave);
        } else if (in_waves() &&
                   (seq == 1 || seq >= ending_ || event.kind == "rules" || event.kind == "undo")) {
            json["told"] = true;
        }
        return json;
    }

    [[nodiscard]] const std::vector<std::string>& premises() const { return premises_; }

    [[nodiscard]] const Json& start() const { return start_; }

    /// The data of the event that tells how lucky the ending was, or null.
    [[nodiscard]] const Json& luck() const { return luck_; }

    /// Why the game stopped early, if it did, and what it said after its headline, but for the luck that is
    /// drawn.
    std::vector<app::Sentence> closing_remarks() {
        std::vector<app::Sentence> remarks;
        for (std::int64_t seq = ending_; seq <= run_.counts.events; ++seq) {
            const event::OfGame event = at(seq);
            if (event.text != run_.summary.headline && (event.kind != "luck" || luck_.is_null())) {
                remarks.push_back(
                    {words(event.text), event.kind == "break_off" ? app::Style::strong : app::Style::plain});
            }
        }
        return remarks;
    }

private:
    struct WavePlace {
        std::int64_t seq = 0;
        std::int64_t number = 0;
        std::int64_t previous = 0;  ///< the event that left the troops that fight it
    };

    event::OfGame at(std::int64_t seq) { return std::get<event::OfGame>(cursor_.at(seq)); }

    [[nodiscard]] bool in_waves() const { return has_troops(start_); }

    [[nodiscard]] Message words(const std::string& text) const {
        return wording_.language().recognise(text, app::game_of(run_));
    }

    void read_opening() {
        for (std::int64_t seq = 1; seq <= std::min(run_.counts.events, events_at_each_end); ++seq) {
            const event::OfGame event = at(seq);
            if (seq == 1 && event.kind == "start") {
                start_ = Json::parse(event.data);
            } else if (event.kind == "rules") {
                rules_ = Json::parse(event.data);
                premises_ = {wording_(words(event.text), longest_rules)};
                return;
            }
        }
    }

    void read_ending() {
        const std::int64_t last = run_.counts.events;
        for (std::int64_t seq = last; seq > 0 && last - seq <= most_remarks; --seq) {
            const event::OfGame event = at(seq);
            if (event.text == run_.summary.headline) {
                ending_ = seq > 1 && at(seq - 1).kind == "break_off" ? seq - 1 : seq;
                return;
            }
            if (const Json data = Json::parse(event.data);
                event.kind == "luck" && in_waves() && data.value("win", Json()).is_number()) {
                luck_ = data;
            }
        }
    }

    /// Finds the events that were taken back, and the place of each wave among those that stood before it.
    void trace(const db::EventLog& log) {
        std::vector<std::int64_t> standing;
        std::vector<std::int64_t> fought{1};  // the start, and then the waves among those standing
        db::replay(log, run_, [&](std::int64_t seq, const Event& event) {
            const std::string& kind = std::get<event::OfGame>(event).kind;
            if (kind == "wave" && in_waves()) {
                waves_.push_back({seq, std::ssize(fought), fought.back()});
                fought.push_back(seq);
            }
            if (kind != "undo") {
                standing.push_back(seq);
            } else if (!standing.empty()) {
                if (fought.size() > 1 && fought.back() == standing.back()) {
                    fought.pop_back();
                }
                undone_.insert(standing.back());
                standing.pop_back();
            }
        });
    }

    Json wave_at(std::int64_t seq, const Json& data) {
        const auto place = std::ranges::lower_bound(waves_, seq, {}, &WavePlace::seq);
        if (place == waves_.end() || place->seq != seq) {
            return {};
        }
        Json wave = wave_json({start_, rules_, Json::parse(at(place->previous).data), data});
        if (!wave.is_null()) {
            wave["number"] = place->number;
            wave["undone"] = undone_.contains(seq);
        }
        return wave;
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
    Json start_;
    Json rules_;
    Json luck_;
    std::vector<std::string> premises_;
    std::int64_t ending_ = run_.counts.events + 1;  ///< the first of the events that close the game
    std::set<std::int64_t> undone_;
    std::vector<WavePlace> waves_;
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

/// A narrow page keeps a table's counts, which say what happened, before its averages, if it has few columns.
Json game_tables_json(const db::Run& run, Wording& wording) {
    const std::vector<app::TextTable> tables = app::stats_tables(run, {}, wording.language());
    Json json = tables_json(tables, wording);
    for (std::size_t table = 0; table < json["list"].size(); ++table) {
        Json& columns = json["list"][table]["columns"];
        for (std::size_t place = 0; place < columns.size() && columns.size() <= most_columns_ranked;
             ++place) {
            columns[place]["essential"] = std::ranges::all_of(tables[table].rows, [&](const auto& row) {
                return std::holds_alternative<std::int64_t>(row[place]);
            });
        }
    }
    return json;
}

}  // namespace

Json game_json(const db::EventLog& log, const db::Run& run, Wording& wording) {
    GameEvents game(log, run, wording);
    Json json{{"premises", game.premises()},
              {"figures", figures_json(run.summary.figures, wording, app::game_of(run))},
              {"findings", Json::array({sentences_json(game.closing_remarks(), wording)})},
              {"events", events_json(game, run.counts.events, wording)},
              {"series", series_json(run.summary.series, wording, app::game_of(run))},
              {"tables", game_tables_json(run, wording)}};
    if (Json luck = luck_json(game.start(), game.luck()); !luck.is_null()) {
        json["luck"] = std::move(luck);
    }
    // Release 1 recorded no figures, so its chance is told only with its luck.
    if (json["figures"].empty() && !game.luck().is_null()) {
        json["figures"].push_back(figure_json(msg("chance for the attacker"),
                                              app::percent_words(game.luck()["win"].get<double>()), wording));
    }
    return json;
}

}  // namespace warcast::report
