// The maps that a program is tried on, from the simple to the compound.
#pragma once

#include <warcast/classroom/diagnose/draft.hpp>
#include <warcast/classroom/diagnose/locator.hpp>
#include <warcast/classroom/diagnose/model.hpp>
#include <warcast/plugin/dice.hpp>

namespace warcast::classroom {

/// A kind of random map. Each but the last two has at most five villages.
enum class MapFamily : std::uint8_t {
    crossroads,    ///< a choice of routes, and no battle
    battles,       ///< one route, with a few short battles
    rests,         ///< the same, with a rest before a battle, and nobody who joins
    recruits,      ///< the same, with a small army and allies who may join it
    close_calls,   ///< battles and rests that the army just wins, or just loses
    campaigns,     ///< a choice of routes, and stops of every kind
    sketches,      ///< as a teacher would type them
    long_marches,  ///< ten battles or so, which show the smallest change to a race
};

struct LessonMap {
    Lesson::Kind kind;
    Draft draft;
};

/// The same calls give the same maps on every machine. No expression draws twice, since compilers differ in
/// the order in which they evaluate one.
class MapMaker {
public:
    /// Each map is made for whatever the model and the dialect then are. Both must outlive the maker.
    MapMaker(std::vector<std::string> races, const Model& model, const Dialect& dialect)
        : races_(std::move(races)), model_(model), dialect_(dialect) {}

    [[nodiscard]] const std::vector<std::string>& races() const { return races_; }

    /// From now on each army just wins or just loses, so that the outcome alone tells its losses.
    void make_every_call_close() { always_close_ = true; }

    /// The maps from which a program's words are learnt, in the order that AnswerReader needs.
    [[nodiscard]] std::vector<LessonMap> lessons() const;

    /// Maps of one route, which show how days are counted, which way roads run, and who joins.
    std::vector<Draft> single_routes();

    /// A long battle for each pair of races, after so many rests.
    std::vector<Draft> duels(int rests);

    /// Maps that the rules allow, but that the statement never shows.
    std::vector<Draft> edge_cases();

    Draft make(MapFamily family) { return make(family, races_); }
    Draft make(MapFamily family, const std::vector<std::string>& races);

    /// A map like this one, with only these races and with slightly other enemies.
    Draft variation(Draft draft, const std::vector<std::string>& races);

    /// A village at which nothing happens, or else the nearest thing to one that the dialect allows.
    [[nodiscard]] Draft::Place quiet_village(const Draft& draft) const;

    /// An ally that gives a rest and no recruits.
    [[nodiscard]] Draft::Place idle_ally(const Draft& draft) const;

private:
    std::int64_t between(std::int64_t least, std::int64_t most);
    std::size_t index_below(std::size_t count);
    bool one_in(std::int64_t times) { return between(1, times) == 1; }
    std::int64_t road();
    [[nodiscard]] const std::string& race(std::size_t turn) const { return races_[turn % races_.size()]; }
    [[nodiscard]] std::optional<std::int64_t> losses(Draft draft) const;

    Draft chain(const std::vector<std::string>& races, MapFamily family);
    Draft with_ample_army(Draft draft);
    Draft close_call(Draft draft);
    Draft with_side_roads(Draft chain);
    Draft shuffled(const Draft& draft);
    Draft sketch(const std::vector<std::string>& races, bool long_march);

    std::vector<std::string> races_;
    const Model& model_;
    const Dialect& dialect_;
    SeededDice dice_{1};
    bool always_close_ = false;
};

}  // namespace warcast::classroom
