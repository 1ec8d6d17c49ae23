// Every way that a turn can go, found by playing it under the battle's own rules.
#pragma once

#include <deque>
#include <functional>
#include <limits>

#include <warcast/battle/battle.hpp>
#include <warcast/graph/constrained/numbering.hpp>
#include <warcast/odds/budget.hpp>
#include <warcast/odds/every_roll.hpp>
#include <warcast/odds/shares.hpp>

namespace warcast::odds {

/// In place of a unit that has fainted, or that a line does not have.
inline constexpr Id nobody = std::numeric_limits<Id>::max();

/// All that bears on a battle's next turn. The units are known by id.
struct Standoff {
    Id ours = nobody;
    Id theirs = nobody;
    Side to_move = Side::ours;
    bool front_struck = false;

    [[nodiscard]] bool both_stand() const { return ours != nobody && theirs != nobody; }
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
        std::vector<Share> next;
        double error = 0;
    };

    Turns(const Arena& arena, Budget& budget);
    Turns(const Turns&) = delete;
    Turns& operator=(const Turns&) = delete;

    Id id_of(const Unit& unit);
    Id id_of(const Standoff& standoff);
    [[nodiscard]] const Unit& unit(Id id) const { return units_[id]; }
    [[nodiscard]] Standoff standoff(Id id) const { return standoffs_[id]; }

    /// The standoff with which a battle begins.
    Id opening(Unit ours, Unit theirs);

    /// Every way that the next turn can go. Both units must stand. Adding a standoff invalidates the answer.
    const Ways& ways_from(Id state) {
        if (!explored_[state]) {
            explore(state);
        }
        return ways_[state];
    }

    [[nodiscard]] bool explored(Id state) const { return explored_[state]; }

private:
    void explore(Id state);
    Standoff play_one_way(const Standoff& from);

    Budget& budget_;
    EventBus bus_;
    Meter meter_;
    EveryRoll dice_;
    Battlefield field_;
    bool minds_front_struck_;

    graph::Sequences<std::int64_t> unit_ids_;
    std::deque<Unit> units_;
    graph::Sequences<Id> standoff_ids_;
    std::vector<Standoff> standoffs_;
    std::vector<Ways> ways_;
    std::vector<bool> explored_;
    Shares next_;
};

}  // namespace warcast::odds
