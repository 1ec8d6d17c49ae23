#include "report/reel.hpp"

#include <algorithm>

#include <warcast/base/limits.hpp>
#include <warcast/events/describe.hpp>

namespace warcast::report {
namespace {

constexpr std::size_t most_words = 100;
constexpr std::size_t shortest_scene = 12;

}  // namespace

std::size_t Glossary::race_of(std::int64_t unit) const {
    const auto joined = races_.lower_bound(unit);
    return joined == races_.end() ? 0 : joined->second;
}

std::size_t Glossary::number(const std::string& word) {
    std::string clipped = clip(word);
    const auto place = static_cast<std::size_t>(std::ranges::find(words_, clipped) - words_.begin());
    if (place == words_.size() && place < most_words) {
        words_.push_back(std::move(clipped));
    }
    return place < most_words ? place : 1;
}

Reel::Reel(event::BattleStart start, std::size_t bytes, Glossary& glossary)
    : start_(std::move(start)),
      glossary_(glossary),
      longest_scene_(std::max(shortest_scene, bytes / (8 * frame_bytes))),
      lines_{Line{start_.warriors, start_.front_unit, start_.front_health},
             Line{start_.enemies, 1, start_.enemy_health}},
      plain_(bytes - (bytes / 4), [this](const Scene& scene) { return scene_json(scene); }),
      cycles_(bytes / 4, [this](const Scene& scene) { return scene_json(scene); }) {}

void Reel::add(const event::Turn& turn) {
    play(turn);
    if (scene_.frames.size() == longest_scene_) {
        cut();
    }
}

void Reel::add(std::int64_t seq, const event::Repeat& repeat, db::Cursor& cursor) {
    cut();
    scene_.repeat = repeat;
    for (std::int64_t offset = 0; offset < repeat.length; ++offset) {
        if (const Event event = cursor.at(seq + offset); std::holds_alternative<event::Turn>(event)) {
            play(std::get<event::Turn>(event));
        }
    }
    for (const Side side : {Side::ours, Side::theirs}) {
        const std::int64_t losses = checked_product(repeat.times - 1, repeat.stride(side));
        line(side).standing -= losses;
        line(side).unit += losses;
    }
    cut();
}

void Reel::play(const event::Turn& turn) {
    line(turn.side).unit = turn.unit;
    line(turn.side).health = turn.unit_health;
    if (Line& struck = line(opposite(turn.side)); turn.action == Action::strike) {
        struck = {struck.standing - (turn.health == 0 ? 1 : 0), turn.target, turn.health};
    }
    ++scene_.period;
    if (scene_.frames.size() < longest_scene_) {
        scene_.frames.push_back({turn, lines_});
    }
}

void Reel::cut() {
    Scene scene = std::exchange(scene_, {scene_.first_turn + (scene_.period * scene_.repeat.times)});
    if (!scene.frames.empty()) {
        Sample<Scene>& sample = scene.repeat.length == 0 ? plain_ : cycles_;
        sample.add(std::move(scene));
    }
}

Json Reel::scene_json(const Scene& scene) const {
    Json frames = Json::array();
    for (const auto& [turn, lines] : scene.frames) {
        const auto& [ours, theirs] = lines;
        frames.push_back({turn.side, turn.action, glossary_.number(turn.note), glossary_.race_of(ours.unit),
                          exact(turn.blow), exact(turn.damage), exact(ours.standing), exact(ours.unit),
                          exact(ours.health), exact(theirs.standing), exact(theirs.unit),
                          exact(theirs.health)});
    }
    return {{"first", exact(scene.first_turn)},
            {"period", exact(scene.period)},
            {"times", exact(scene.repeat.times)},
            {"strides", {exact(scene.repeat.our_stride), exact(scene.repeat.their_stride)}},
            {"frames", std::move(frames)}};
}

Json Reel::finish(const event::BattleEnd& end) {
    cut();
    Json scenes = plain_.finish();
    for (Json& cycle : cycles_.finish()) {
        scenes.push_back(std::move(cycle));
    }
    return {{"number", start_.battle},
            {"village", clip(start_.village)},
            {"race", glossary_.race_of(start_.front_unit)},
            {"enemyRace", clip(start_.enemy_race)},
            {"opening",
             {exact(start_.warriors), exact(start_.front_unit), exact(start_.front_health),
              exact(start_.enemies), 1, exact(start_.enemy_health)}},
            {"turns", exact(end.turns)},
            {"outcome", name_of(end.outcome)},
            {"ending", describe(end)},
            {"scenes", std::move(scenes)}};
}

}  // namespace warcast::report
