// Every way that a turn can go, found by playing it under the battle's own rules.
#pragma once

#include <deque>
#include <functional>
#include <limits>

#include <warcast/battle/battle.hpp>
#include <warcast/odds/budget.hpp>
#include <warcast/odds/every_roll.hpp>
#include <warcast/odds/tables.hpp>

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

/// Where the battles are fought.
struct Arena {
    std::function<Battlefield(EventBus&, Meter&)> battlefield;
    bool minds_front_struck = false;  ///< if not, it stays false, which makes the states fewer
};

/// The Markov chain of standoffs, built as it is explored. It throws as a fight does, and OverBudget.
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

    /// Both units must stand. The answer lasts until the next new standoff.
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

    Interner<Unit::Key> unit_ids_;
    std::deque<Unit> units_;
    Interner<std::array<Id, 4>> standoff_ids_;
    std::vector<Standoff> standoffs_;
    std::vector<Ways> ways_;
    std::vector<bool> explored_;
    Shares next_;
};

}  // namespace warcast::odds
