// A battle, as the page's player needs it: frames that each hold the whole state, so that it can start
// anywhere.
#pragma once

#include <array>
#include <map>

#include <warcast/db/cursor.hpp>

#include "report/excerpt.hpp"

namespace warcast::report {

/// Numbers the races and the notes, which frames would otherwise repeat.
class Glossary {
public:
    /// Our units are of this race from `first_unit` up.
    void enlist(std::int64_t first_unit, const std::string& race) { races_[first_unit] = number(race); }
    [[nodiscard]] std::size_t race_of(std::int64_t unit) const;

    /// Once the glossary is full, a new word gets the number of an ellipsis.
    std::size_t number(const std::string& word);
    [[nodiscard]] const std::vector<std::string>& words() const { return words_; }

private:
    std::vector<std::string> words_{"", "…"};
    std::map<std::int64_t, std::size_t, std::greater<>> races_;
};

/// Keeps a battle whole if it fits, and as evenly spaced scenes if not. A repeat takes the room of one cycle.
class Reel {
public:
    /// With every number at its longest.
    static constexpr std::size_t frame_bytes = 190;

    Reel(event::BattleStart start, std::size_t bytes, Glossary& glossary);
    Reel(const Reel&) = delete;
    Reel& operator=(const Reel&) = delete;

    void add(const event::Turn& turn);
    void add(std::int64_t seq, const event::Repeat& repeat, db::Cursor& cursor);

    /// The Battle of page/report.d.ts.
    Json finish(const event::BattleEnd& end);

private:
    struct Line {
        std::int64_t standing = 0;
        std::int64_t unit = 0;  ///< at the front, or just fallen there
        std::int64_t health = 0;
    };

    struct Frame {
        event::Turn turn;
        std::array<Line, 2> lines;  ///< afterwards
    };

    /// The frames play `repeat.times` times, `period` turns apart. They may be only the beginning of a cycle.
    struct Scene {
        std::int64_t first_turn = 1;
        std::int64_t period = 0;
        event::Repeat repeat{.times = 1};
        std::vector<Frame> frames;
    };

    Line& line(Side side) { return lines_.at(static_cast<std::size_t>(side)); }
    void play(const event::Turn& turn);
    void cut();
    [[nodiscard]] Json scene_json(const Scene& scene) const;

    event::BattleStart start_;
    Glossary& glossary_;
    std::size_t longest_scene_;
    std::array<Line, 2> lines_;
    Scene scene_;
    Sample<Scene> plain_;
    Sample<Scene> cycles_;  // sampled apart, since one may stand for nearly all of the battle
};

}  // namespace warcast::report
