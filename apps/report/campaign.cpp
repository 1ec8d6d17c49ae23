#include "report/campaign.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <warcast/events/describe.hpp>
#include <warcast/map/world.hpp>

#include "report/drawing.hpp"
#include "report/reel.hpp"
#include "report/summary.hpp"
#include "views/stats_view.hpp"

namespace warcast::report {
namespace {

constexpr std::size_t most_battles = 100;
constexpr std::size_t reels_bytes = 1'100'000;
constexpr std::size_t itinerary_bytes = 150'000;

/// A village that the army entered.
struct Visit {
    std::string village;
    std::int64_t day = 0;  ///< on arrival
    std::int64_t arrived = 0;
    std::int64_t left = 0;
    std::string_view kind = "pass";
    std::int64_t battle = 0;
    std::int64_t met = 0;  ///< enemies, or recruits
    std::string race;      ///< theirs
};

Json visit_json(const Visit& visit) {
    return {{"village", clip(visit.village)},  {"day", exact(visit.day)},   {"kind", visit.kind},
            {"arrived", exact(visit.arrived)}, {"left", exact(visit.left)}, {"battle", visit.battle},
            {"met", exact(visit.met)},         {"race", clip(visit.race)}};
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

/// Follows a run's events, and keeps its itinerary and a reel of each chosen battle.
class Chronicler {
public:
    Chronicler(const db::EventLog& log, const db::Run& run, const std::vector<db::BattleStats>& chosen)
        : cursor_(log, run), chosen_(chosen) {}

    void operator()(std::int64_t seq, const Event& event) {
        seq_ = seq;
        std::visit([this](const auto& e) { hear(e); }, event);
    }

    [[nodiscard]] std::size_t roads_marched() const { return roads_marched_; }

    Json finish(std::int64_t battles) {
        story_["battles"] = {{"list", std::move(battles_)}, {"words", glossary_.words()}};
        story_["battles"]["note"] = sample_note(chosen_.size(), battles, "battles");
        return std::move(story_);
    }

private:
    void hear(const event::Muster& e) {
        glossary_.enlist(1, e.race);
        visit_ = {e.village, 0, e.warriors, e.warriors, "muster", 0, e.warriors, e.race};
        story_["rules"] = clip(e.rules, longest_sentence);
        add_figure(fmt::format("{} {}", clip(e.race), e.village.empty() ? "form up" : "set out"), e.warriors);
    }

    void hear(const event::March& e) {
        const std::int64_t warriors = visit_.left;
        itinerary_.add(std::exchange(visit_, {e.to, e.day, warriors, warriors}));
        ++roads_marched_;
    }

    void hear(const event::Rest& /*event*/) { visit_.kind = "rest"; }

    void hear(const event::Recruit& e) {
        glossary_.enlist(e.first_unit, e.race);
        visit_.left = e.warriors;
        visit_.met = e.recruits;
        visit_.race = e.race;
    }

    void hear(const event::BattleStart& e) {
        visit_.battle = e.battle;
        visit_.met = e.enemies;
        visit_.race = e.enemy_race;
        if (battles_.size() < chosen_.size() && chosen_[battles_.size()].battle == e.battle) {
            reel_.emplace(e, next_reel_bytes(), glossary_);
        }
    }

    void hear(const event::Turn& e) {
        if (reel_) {
            reel_->add(e);
        }
    }

    void hear(const event::Repeat& e) {
        if (reel_) {
            reel_->add(seq_, e, cursor_);
        }
    }

    void hear(const event::BattleEnd& e) {
        visit_.kind = name_of(e.outcome);
        visit_.left = e.survivors;
        if (reel_) {
            battles_.push_back(reel_->finish(e));
            bytes_left_ -= std::min(bytes_left_, embed(battles_.back()).size());
            reel_.reset();
        }
        if (e.village.empty()) {
            add_figure("of ours left", e.survivors);
            add_figure("of theirs left", e.enemy_survivors);
        }
    }

    void hear(event::Verdict e) {
        itinerary_.add(visit_);
        Json visits = itinerary_.finish();
        const std::string note = sample_note(visits.size(), itinerary_.count(), "villages on the march");
        story_["march"] = {{"visits", std::move(visits)}, {"note", note}};

        // A long name must not push the rest of the sentence off the page.
        e.village = clip(e.village);
        story_["headline"] = describe(e);
        if (e.days) {
            add_figure(e.outcome == Outcome::victory ? "arrived" : "left standing", e.survivors);
            add_figure(e.days == 1 ? "day" : "days", *e.days);
        }
    }

    void hear(const auto& /*event*/) {}

    void add_figure(const std::string& name, std::int64_t value) {
        story_["figures"].push_back({{"name", name}, {"value", exact(value)}});
    }

    /// A fair share of the bytes left, and whatever the later battles are too short to use.
    [[nodiscard]] std::size_t next_reel_bytes() const {
        const std::size_t fair = bytes_left_ / (chosen_.size() - battles_.size());
        std::size_t bytes = bytes_left_;
        for (std::size_t later = battles_.size() + 1; later < chosen_.size(); ++later) {
            const auto turns =
                static_cast<std::size_t>(chosen_[later].ours.turns() + chosen_[later].theirs.turns());
            bytes -= turns < fair / Reel::frame_bytes ? turns * Reel::frame_bytes : fair;
        }
        return bytes;
    }

    db::Cursor cursor_;
    const std::vector<db::BattleStats>& chosen_;
    std::int64_t seq_ = 0;
    Json story_;

    Visit visit_;
    Sample<Visit> itinerary_{itinerary_bytes, visit_json};
    std::size_t roads_marched_ = 0;

    Glossary glossary_;
    std::optional<Reel> reel_;
    Json battles_ = Json::array();
    std::size_t bytes_left_ = reels_bytes;
};

}  // namespace

Json campaign_json(const db::EventLog& log, const db::Run& run, const Progress& progress) {
    db::RunStats stats = db::analyse(log, run, progress);
    const std::int64_t battles = std::ssize(stats.battles);
    stats.battles = evenly_spaced(std::move(stats.battles));

    Chronicler chronicler(log, run, stats.battles);
    db::replay(log, run, std::ref(chronicler), progress);
    Json json = chronicler.finish(battles);
    json["tables"] = tables_json(cli::stats_tables(run, stats, Language()));
    if (battles > std::ssize(stats.battles)) {
        json["tables"]["note"] =
            "The table by battle lists only the battles in the player. That by race counts all.";
    }

    if (const auto* input = std::get_if<db::CampaignInput>(&run.input)) {
        World::instance().load(read_map(log.map_of(run)).map);
        json["map"] = drawing_json(World::instance().map(), *input, chronicler.roads_marched());
        json["figures"].push_back({{"name", battles == 1 ? "battle" : "battles"}, {"value", battles}});
    }
    json["figures"].push_back(
        {{"name", run.counts.turns == 1 ? "turn" : "turns"}, {"value", exact(run.counts.turns)}});
    return json;
}

}  // namespace warcast::report
