#include "report/timeline.hpp"

#include <algorithm>
#include <utility>

#include <warcast/events/effects.hpp>
#include <warcast/events/words.hpp>

#include "report/caption.hpp"

namespace warcast::report {
namespace {

constexpr std::size_t shortest_scene = 12;

constexpr std::size_t place_of(Side side) { return static_cast<std::size_t>(side); }

/// The room that a turn takes, in plain frames. Each effect is a number in the frame and in its caption.
std::size_t weight_of(const event::Turn& turn) {
    const auto has = [&](const EffectField& field) { return turn.*field.amount != 0; };
    return 1 + (static_cast<std::size_t>(std::ranges::count_if(effect_fields, has)) / 2);
}

void append_fronts(Json& list, const Fronts& fronts) {
    for (const Side side : {Side::ours, Side::theirs}) {
        const Front& front = fronts.of(side);
        list.insert(list.end(), {exact(front.standing), exact(front.unit), exact(front.health)});
    }
}

}  // namespace

Timeline::Timeline(event::BattleStart start, std::size_t bytes, const UnitRaces& races, Glossary& glossary,
                   Wording& wording)
    : start_(std::move(start)),
      races_(races),
      glossary_(glossary),
      wording_(wording),
      longest_scene_(std::max(shortest_scene, bytes / (8 * frame_bytes))),
      fronts_(start_),
      plain_(bytes - (bytes / 4), [this](const Scene& scene) { return scene_json(scene); }),
      cycles_(bytes / 4, [this](const Scene& scene) { return scene_json(scene); }) {}

void Timeline::add(std::int64_t seq, const event::Turn& turn) {
    if (scene_.weight >= longest_scene_) {
        end_scene();
    }
    play(seq, turn);
}

void Timeline::add(const event::Faint& faint) {
    fronts_.follow(faint);
    poisoned_.reset(place_of(faint.side));
    if (const bool last_turn_is_kept = scene_.period > 0 && scene_.period == std::ssize(scene_.frames);
        last_turn_is_kept) {
        scene_.frames.back().fronts = fronts_;
        scene_.frames.back().poisoned = poisoned_;
        scene_.frames.back().fainted.push_back(faint.side);
    }
}

void Timeline::add(std::int64_t seq, const event::Repeat& repeat, db::Cursor& cursor) {
    end_scene();
    scene_.repeat = repeat;
    for (std::int64_t offset = 0; offset < repeat.length; ++offset) {
        const Event event = cursor.at(seq + offset);
        if (const auto* turn = std::get_if<event::Turn>(&event)) {
            play(seq + offset, *turn);
        } else if (const auto* faint = std::get_if<event::Faint>(&event)) {
            add(*faint);
        }
    }
    event::Repeat later_copies = repeat;
    --later_copies.times;
    fronts_.follow(later_copies);
    end_scene();
}

void Timeline::play(std::int64_t seq, const event::Turn& stored) {
    const event::Turn turn = fronts_.with_healing(stored);
    fronts_.follow(turn);
    poisoned_.set(place_of(turn.side), turn.poison_damage > 0);
    if (turn.poison > 0) {
        poisoned_.set(place_of(opposite(turn.side)));
    }
    ++scene_.period;
    if (scene_.weight < longest_scene_) {
        scene_.weight += weight_of(turn);
        scene_.frames.push_back({seq, turn, fronts_, poisoned_, {}});
    }
}

void Timeline::end_scene() {
    Scene scene = std::exchange(scene_, {scene_.first_turn + (scene_.period * scene_.repeat.times)});
    if (!scene.frames.empty()) {
        Sample<Scene>& sample = scene.repeat.length == 0 ? plain_ : cycles_;
        sample.add(std::move(scene));
    }
}

std::size_t Timeline::note_number(const std::string& note) const {
    return glossary_.number(wording_(looked_up(note), longest_name));
}

std::size_t Timeline::our_race_number(std::int64_t unit) const {
    return glossary_.race_number(races_.of(Side::ours, unit));
}

Json Timeline::squads_json(const Lineup& squads) const {
    return json_array(squads, [this](const NamedSquad& squad) {
        return Json::array({glossary_.race_number(squad.race), exact(squad.count)});
    });
}

/// Most turns have no effect, so whatever is 0 is left out.
Json Timeline::effects_json(const Frame& frame) const {
    const event::Turn& turn = frame.turn;
    Json effects = Json::object();
    const auto put = [&](const char* name, auto amount) {
        if (amount != 0) {
            effects[name] = exact(static_cast<std::int64_t>(amount));
        }
    };
    for (const auto& [name, amount] : effect_fields) {
        put(name, turn.*amount);
    }
    put("again", turn.again ? 1 : 0);
    put("spared", turn.blow - turn.damage);
    put("damage_note", note_number(turn.damage_note));
    put("poisoned", frame.poisoned.to_ulong());
    return effects;
}

Json Timeline::frame_json(const Frame& frame) const {
    const event::Turn& turn = frame.turn;
    const Caption caption = caption_of(turn, frame.fainted, wording_);
    Json json{turn.side,
              turn.action,
              note_number(turn.note),
              our_race_number(frame.fronts.of(Side::ours).unit),
              glossary_.number(caption.form),
              exact(turn.damage)};
    append_fronts(json, frame.fronts);
    json.push_back(effects_json(frame));
    for (const std::string& value : caption.values) {
        json.push_back(value);
    }
    return json;
}

Json Timeline::scene_json(const Scene& scene) const {
    Json frames = Json::array();
    Json offsets = Json::array();
    const std::int64_t first_seq = scene.frames.front().seq;
    for (const Frame& frame : scene.frames) {
        frames.push_back(frame_json(frame));
        offsets.push_back(frame.seq - first_seq);
    }
    return {{"first", exact(scene.first_turn)},
            {"period", exact(scene.period)},
            {"times", exact(scene.repeat.times)},
            {"strides", {exact(scene.repeat.our_stride), exact(scene.repeat.their_stride)}},
            {"seq", exact(first_seq)},
            {"seqOffsets", std::move(offsets)},
            {"seqPeriod", exact(scene.repeat.length)},
            {"frames", std::move(frames)}};
}

Json Timeline::finish(const event::BattleEnd& end) {
    end_scene();
    Json scenes = plain_.finish();
    for (Json& cycle : cycles_.finish()) {
        scenes.push_back(std::move(cycle));
    }
    Json opening = Json::array();
    append_fronts(opening, Fronts(start_));
    return {{"number", start_.battle},
            {"village", wording_.clip(start_.village)},
            {"race", our_race_number(start_.front_unit)},
            {"squads", Json::array({squads_json(start_.front_squads), squads_json(start_.enemy_lineup())})},
            {"opening", std::move(opening)},
            {"turns", exact(end.turns)},
            {"outcome", name_of(end.outcome)},
            {"outcomeWord", wording_(word_of(end.outcome))},
            {"ending", wording_(words_of(end))},
            {"scenes", std::move(scenes)}};
}

}  // namespace warcast::report
