// A battle, as the page's player needs it: frames that each hold the whole state, so that it can start
// anywhere.
#pragma once

#include <bitset>
#include <vector>

#include <warcast/db/cursor.hpp>
#include <warcast/events/fronts.hpp>
#include <warcast/events/unit_races.hpp>

#include "report/excerpt.hpp"
#include "report/glossary.hpp"
#include "report/wording.hpp"

namespace warcast::report {

/// Keeps a battle whole if it fits, and as evenly spaced scenes if not. A repeat takes the room of one cycle.
class Timeline {
public:
    /// A plain frame, which has no effects, with every number at its longest.
    static constexpr std::size_t frame_bytes = 266;

    Timeline(event::BattleStart start, std::size_t bytes, const UnitRaces& races, Glossary& glossary,
             Wording& wording);
    Timeline(const Timeline&) = delete;
    Timeline& operator=(const Timeline&) = delete;

    void add(std::int64_t seq, const event::Turn& turn);
    void add(const event::Faint& faint);
    void add(std::int64_t seq, const event::Repeat& repeat, db::Cursor& cursor);

    /// Returns the battle as JSON, in the shape that page/battle/scenes.d.ts calls Battle.
    Json finish(const event::BattleEnd& end);

private:
    /// By side: whether its front unit is poisoned.
    using Poisoned = std::bitset<2>;

    struct Frame {
        std::int64_t seq = 0;  ///< in the first copy of a cycle
        event::Turn turn;
        Fronts fronts;  ///< after the turn and its faints
        Poisoned poisoned;
        std::vector<Side> fainted;
    };

    /// The frames play `repeat.times` times, `period` turns apart. They may be only the beginning of a cycle.
    struct Scene {
        std::int64_t first_turn = 1;
        std::int64_t period = 0;
        event::Repeat repeat{.times = 1};
        std::vector<Frame> frames;
        std::size_t weight = 0;  ///< the room that they take, in plain frames
    };

    void play(std::int64_t seq, const event::Turn& stored);
    void end_scene();
    [[nodiscard]] std::size_t note_number(const std::string& note) const;
    [[nodiscard]] std::size_t our_race_number(std::int64_t unit) const;
    [[nodiscard]] Json squads_json(const Lineup& squads) const;
    [[nodiscard]] Json effects_json(const Frame& frame) const;
    [[nodiscard]] Json frame_json(const Frame& frame) const;
    [[nodiscard]] Json scene_json(const Scene& scene) const;

    event::BattleStart start_;
    const UnitRaces& races_;
    Glossary& glossary_;
    Wording& wording_;
    std::size_t longest_scene_;
    Fronts fronts_;
    Poisoned poisoned_;
    Scene scene_;
    Sample<Scene> plain_;
    Sample<Scene> cycles_;  // sampled apart, since one may stand for nearly all of the battle
};

}  // namespace warcast::report
