#include "report/campaign.hpp"

#include <algorithm>

#include <warcast/base/error.hpp>
#include <warcast/db/run_of.hpp>
#include <warcast/events/words.hpp>
#include <warcast/map/reader.hpp>

#include "render/narrator.hpp"
#include "render/stats_table.hpp"
#include "report/drawing.hpp"
#include "report/effects.hpp"
#include "report/summary.hpp"
#include "report/timeline.hpp"

namespace warcast::report {
namespace {

constexpr std::size_t most_battles = 100;
constexpr std::size_t timelines_bytes = 1'100'000;
constexpr std::size_t itinerary_bytes = 150'000;

/// A village that the army entered.
struct Visit {
    std::string village;
    std::int64_t day = 0;  ///< on arrival
    std::int64_t arrived = 0;
    std::int64_t left = 0;
    std::string_view kind = "pass";
    std::int64_t battle = 0;
    Lineup met;          ///< the army that set out, enemies, or recruits
    std::string effect;  ///< of a rest on health, if it had any
    std::int64_t departure_day = 0;
};

Json visit_json(const Visit& visit, Wording& wording) {
    return {{"village", wording.clip(visit.village)},
            {"day", exact(visit.day)},
            {"kind", visit.kind},
            {"arrived", exact(visit.arrived)},
            {"left", exact(visit.left)},
            {"battle", visit.battle},
            {"met", exact(head_count(visit.met))},
            {"race", visit.met.empty() ? "" : wording.clip(visit.met.front().race)},
            {"squads", wording(lineup_words(if_mixed(visit.met)))},
            {"effect", visit.effect},
            {"departureDay", exact(visit.departure_day)}};
}

std::vector<db::BattleStats> evenly_spaced(std::vector<db::BattleStats> battles) {
    if (battles.size() <= most_battles) {
        return battles;
    }
    std::vector<db::BattleStats> chosen;
    chosen.reserve(most_battles);
    for (std::size_t place = 0; place < most_battles; ++place) {
        chosen.push_back(battles[place * (battles.size() - 1) / (most_battles - 1)]);
    }
    return chosen;
}

/// Follows a run's events, and keeps its itinerary and a timeline of each chosen battle.
class CampaignReader {
public:
    CampaignReader(const db::EventLog& log, const db::Run& run, const std::vector<db::BattleStats>& chosen,
                   Wording& wording)
        : cursor_(log, run), chosen_(chosen), wording_(wording) {
        if (const auto* input = std::get_if<db::CampaignInput>(&run.input)) {
            rules_ = input->rules;
        }
    }

    void operator()(std::int64_t seq, const Event& event) {
        seq_ = seq;
        races_.follow(event);
        std::visit([this](const auto& e) { read(e); }, event);
    }

    [[nodiscard]] const MarchEnd& march_end() const { return march_end_; }

    [[nodiscard]] const std::vector<app::Sentence>& findings() const { return findings_; }

    Json finish(std::int64_t battles) {
        json_["battles"] = {{"list", std::move(battles_)}, {"words", glossary_.words()}};
        json_["battles"]["note"] =
            wording_(unless_all(chosen_.size(), battles,
                                msg("Showing {} of {} battles, evenly spaced.", chosen_.size(), battles)));
        return std::move(json_);
    }

private:
    void read(const event::Muster& e) {
        visit_ = {e.village, 0, e.warriors, e.warriors, "muster", 0, e.lineup()};
        if (!e.squads.empty()) {
            findings_.push_back({msg("Our line, front first: {}", lineup_words(e.squads))});
        }
        const Message who =
            e.squads.empty() ? wording_.clip(e.race) : plural("warrior", "warriors", e.warriors);
        // Translators: the names of figures follow a number that is set in larger type.
        add_figure(e.village.empty() ? plural("{1} form up", "{1} form up", e.warriors, who)
                                     : plural("{1} set out", "{1} set out", e.warriors, who),
                   e.warriors);
    }

    void read(const event::March& e) {
        // The log has the days of arrival, so the army left as long before as this road takes.
        const std::int64_t days_on_earlier_roads = rules_.days(travelled_, 0);
        travelled_ += rules_.counted_cost(e.cost);
        visit_.departure_day = e.day - (rules_.days(travelled_, 0) - days_on_earlier_roads);
        const std::int64_t warriors = visit_.left;
        itinerary_.add(std::exchange(visit_, {e.to, e.day, warriors, warriors}));
        ++march_end_.roads;
    }

    void read(const event::Rest& e) {
        visit_.kind = "rest";
        const Message effect = effect_words(e);
        if (e.village.empty()) {
            const Message rests = effect.empty() ? words_of(e) : verbatim("{}: {}", words_of(e), effect);
            findings_.push_back({rests});
        } else if (e.healed != 0 || e.cured != 0) {
            visit_.effect = wording_(effect);
        }
    }

    void read(const event::Recruit& e) {
        visit_.left = e.warriors;
        visit_.met.push_back({e.race, e.recruits});
    }

    void read(const event::BattleStart& e) {
        visit_.battle = e.battle;
        visit_.met = e.enemy_lineup();
        if (battles_.size() < chosen_.size() && chosen_[battles_.size()].battle == e.battle) {
            timeline_.emplace(e, next_timeline_bytes(), races_, glossary_, wording_);
        }
    }

    void read(const event::Turn& e) {
        if (timeline_) {
            timeline_->add(seq_, e);
        }
    }

    void read(const event::Faint& e) {
        if (timeline_) {
            timeline_->add(e);
        }
    }

    void read(const event::Repeat& e) {
        if (timeline_) {
            timeline_->add(seq_, e, cursor_);
        }
    }

    void read(const event::BattleEnd& e) {
        visit_.kind = name_of(e.outcome);
        visit_.left = e.survivors;
        if (timeline_) {
            battles_.push_back(timeline_->finish(e));
            bytes_left_ -= std::min(bytes_left_, embed(battles_.back()).size());
            timeline_.reset();
        }
        add_survivors(e);
        if (e.village.empty()) {
            add_figure(plural("of ours left", "of ours left", e.survivors), e.survivors);
            add_figure(plural("of theirs left", "of theirs left", e.enemy_survivors), e.enemy_survivors);
        }
    }

    void read(event::Verdict e) {
        march_end_.verdict = e;
        add_survivors(e);
        visit_.departure_day = e.days.value_or(0);
        itinerary_.add(visit_);
        Json visits = itinerary_.finish();
        const Message note = unless_all(
            visits.size(), itinerary_.count(),
            msg("Showing {} of {} villages on the march, evenly spaced.", visits.size(), itinerary_.count()));
        json_["march"] = {{"visits", std::move(visits)}, {"note", wording_(note)}};

        // A long name must not push the rest of the sentence off the page.
        e.village = wording_.clip(e.village);
        json_["outcome"] = name_of(e.outcome);
        json_["headline"] = wording_(words_of(e));
        if (e.days) {
            add_figure(e.outcome == Outcome::victory ? plural("arrived", "arrived", e.survivors)
                                                     : plural("left standing", "left standing", e.survivors),
                       e.survivors);
            add_figure(plural("day", "days", *e.days), *e.days);
        }
    }

    void read(const auto& /*event*/) {}

    void add_survivors(const Event& ending) {
        for (Message& line : app::survivors_words(ending)) {
            findings_.push_back({std::move(line)});
        }
    }

    void add_figure(const Message& name, std::int64_t value) {
        json_["figures"].push_back(figure_json(name, numeral(value), wording_));
    }

    /// A fair share of the bytes left, and whatever the later battles are too short to use.
    [[nodiscard]] std::size_t next_timeline_bytes() const {
        const std::size_t fair = bytes_left_ / (chosen_.size() - battles_.size());
        std::size_t bytes = bytes_left_;
        for (std::size_t later = battles_.size() + 1; later < chosen_.size(); ++later) {
            const auto turns =
                static_cast<std::size_t>(chosen_[later].ours.turns() + chosen_[later].theirs.turns());
            bytes -= turns < fair / Timeline::frame_bytes ? turns * Timeline::frame_bytes : fair;
        }
        return bytes;
    }

    db::Cursor cursor_;
    const std::vector<db::BattleStats>& chosen_;
    Wording& wording_;
    std::int64_t seq_ = 0;
    Json json_;
    std::vector<app::Sentence> findings_;

    Visit visit_;
    Sample<Visit> itinerary_{itinerary_bytes,
                             [this](const Visit& visit) { return visit_json(visit, wording_); }};
    Rules rules_;
    std::int64_t travelled_ = 0;
    MarchEnd march_end_;

    UnitRaces races_;
    Glossary glossary_{wording_};
    std::optional<Timeline> timeline_;
    Json battles_ = Json::array();
    std::size_t bytes_left_ = timelines_bytes;
};

/// An earlier release may have recorded a map that is refused today. The rest of the page does without it.
Json map_part(const db::EventLog& log, const db::Run& run, const MarchEnd& end, Wording& wording) {
    const MapFile file = log.map_of(run);
    try {
        return {{"map", drawing_json(read_map(file).map, run, end, wording)}};
    } catch (const InputError&) {
        return {{"mapNote", wording(msg("The map is not drawn, because this version of warcast refuses the "
                                        "one that was recorded."))}};
    }
}

}  // namespace

Json campaign_json(const db::EventLog& log, const db::Run& run, Wording& wording, const Progress& progress) {
    db::RunStats stats = db::analyse(log, run, progress);
    const std::int64_t battles = std::ssize(stats.battles);
    stats.battles = evenly_spaced(std::move(stats.battles));

    CampaignReader reader(log, run, stats.battles, wording);
    db::replay(log, run, std::ref(reader), progress);
    Json json = reader.finish(battles);
    json["premises"] = Json::array({wording(msg("Rules: {}", db::rules_words(run)), longest_rules)});
    if (!run.overrides.empty()) {
        json["premises"].push_back(wording(msg("With {}", and_list(run.overrides))));
    }
    std::vector<app::Sentence> findings = reader.findings();
    if (run.seed) {
        json["tone"] = tone_of(app::Style::doubtful);
        findings.insert(findings.begin(),
                        {msg("Dice were rolled, so this is one result of many. --odds gives the chances."),
                         app::Style::doubtful});
    }
    json["findings"] = Json::array({sentences_json(findings, wording)});
    std::vector<app::TextTable> tables = app::stats_tables(run, stats, wording.language());
    if (app::TextTable effects = effects_table(stats); !effects.rows.empty()) {
        tables.push_back(std::move(effects));
    }
    json["tables"] = tables_json(tables, wording);
    if (battles > std::ssize(stats.battles)) {
        json["tables"]["note"] = wording(
            msg("The table by battle lists only the battles in the player. That by race counts all."));
    }

    if (const auto* input = std::get_if<db::CampaignInput>(&run.input)) {
        json.update(map_part(log, run, reader.march_end(), wording));
        if (!input->marched) {
            return json;
        }
        json["figures"].push_back(
            figure_json(plural("battle", "battles", battles), numeral(battles), wording));
    }
    json["figures"].push_back(
        figure_json(plural("turn", "turns", run.counts.turns), numeral(run.counts.turns), wording));
    return json;
}

}  // namespace warcast::report
