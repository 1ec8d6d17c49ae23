// Every way that a turn can go, found by playing it under the battle's own rules.
#pragma once

#include <deque>
#include <functional>
#include <limits>
#include <span>

#include <warcast/battle/battle.hpp>
#include <warcast/graph/constrained/numbering.hpp>
#include <warcast/odds/budget.hpp>
#include <warcast/odds/duel/shares.hpp>
#include <warcast/odds/every_roll.hpp>

namespace warcast::odds {

/// In place of a unit that has fainted.
inline constexpr Id nobody = std::numeric_limits<Id>::max();

/// All that bears on a battle's next turn. The units are known by id.
struct Standoff {
    Id ours = nobody;
    Id theirs = nobody;
    Side to_move = Side::ours;
    bool front_struck = false;

    [[nodiscard]] bool both_stand() const { return ours != nobody && theirs != nobody; }

    /// Equal standoffs, and no others, have equal keys. The budget keeps ids far below 2^31.
    [[nodiscard]] std::uint64_t key() const {
        return (std::uint64_t{ours + 1} << 33) | (std::uint64_t{theirs + 1} << 2) |
               (to_move == Side::ours ? 2U : 0U) | (front_struck ? 1U : 0U);
    }
};

/// The setting of the battles whose odds are wanted.
struct Arena {
    std::function<Battlefield(EventBus&, Meter&)> battlefield;
    bool minds_front_struck = false;  ///< if false, standoffs ignore `front_struck`, and so are fewer
};

/// The Markov chain of standoffs, built as it is explored. Its methods throw OverBudget, and whatever a fight
/// throws.
class Turns {
public:
    struct Ways {
        std::span<const Share> next;
        double dropped = 0;   ///< the chance of the negligible sequences of rolls
        double rounding = 0;  ///< a bound on the rounding in `next`, all told
    };

    Turns(const Arena& arena, Budget& budget);
    Turns(const Turns&) = delete;
    Turns& operator=(const Turns&) = delete;

    Id id_of(const Unit& unit);
    Id id_of(const Standoff& standoff);
    [[nodiscard]] const Unit& unit(Id id) const { return units_[id]; }
    [[nodiscard]] Standoff standoff(Id id) const { return states_[id].standoff; }
    [[nodiscard]] std::size_t size() const { return states_.size(); }

    /// The health of both units together. Both must stand.
    [[nodiscard]] std::int64_t health(Id state) const {
        return healths_[standoff(state).ours] + healths_[standoff(state).theirs];
    }

    /// The standoff with which a battle begins.
    Standoff opening(Unit ours, Unit theirs);

    /// Every way that the next turn can go. Both units must stand. The answer is valid until another state is
    /// explored.
    Ways ways_from(Id state) {
        if (states_[state].first_way == unexplored) {
            explore(state);
        }
        const State& known = states_[state];
        return {{ways_.data() + known.first_way, known.ways}, known.dropped, known.rounding};
    }

    /// Returns false if these states lead only to one another, which is a stalemate.
    bool may_end(std::vector<Share> states);

private:
    static constexpr Id unexplored = std::numeric_limits<Id>::max();

    struct State {
        Standoff standoff;
        Id first_way = unexplored;
        Id ways = 0;
        float rounding = 0;
        double dropped = 0;
    };

    void explore(Id state);
    void foresee_sequences(std::int64_t rolls);
    Standoff play_one_way(const Standoff& from);

    Budget& budget_;
    EventBus bus_;
    Meter meter_;
    EveryRoll dice_;
    Battlefield field_;
    bool minds_front_struck_;

    graph::Sequences<std::int64_t> unit_ids_;
    std::deque<Unit> units_;
    std::vector<std::int64_t> healths_;
    graph::Numbering state_ids_;
    std::vector<State> states_;
    std::vector<Share> ways_;
    Shares next_;
    double sequences_of_many_rolls_ = 0;
};

}  // namespace warcast::odds
