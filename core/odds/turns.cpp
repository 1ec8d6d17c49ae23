#include <warcast/battle/fighting.hpp>
#include <warcast/odds/turns.hpp>

namespace warcast::odds {
namespace {

/// The memory charged for each unit and each standoff, including its entry in the tables.
constexpr std::size_t unit_bytes = 256;
constexpr std::size_t standoff_bytes = 320;

}  // namespace

Turns::Turns(const Arena& arena, Budget& budget)
    : budget_(budget),
      field_(arena.battlefield(bus_, meter_)),
      minds_front_struck_(arena.minds_front_struck) {
    field_.dice = &dice_;
}

Id Turns::id_of(const Unit& unit) {
    if (unit.size() == 0) {
        return nobody;
    }
    const auto [id, added] = unit_ids_.intern(unit.key());
    if (added) {
        budget_.keep(unit_bytes);
        units_.push_back(unit);
    }
    return id;
}

Id Turns::id_of(const Standoff& standoff) {
    const auto [id, added] = standoff_ids_.intern(std::array{
        standoff.ours, standoff.theirs, static_cast<Id>(standoff.to_move), Id{standoff.front_struck}});
    if (added) {
        budget_.keep(standoff_bytes);
        standoffs_.push_back(standoff);
        ways_.emplace_back();
        explored_.push_back(false);
    }
    return id;
}

Id Turns::opening(Unit ours, Unit theirs) {
    const Fighting<Unit> fighting{ours, theirs, field_};
    return id_of({id_of(ours), id_of(theirs), fighting.to_move, fighting.front_struck});
}

void Turns::explore(Id state) {
    const Standoff from = standoffs_[state];
    double error = 0;
    do {
        const std::int64_t rolls = dice_.rolls();
        const Standoff next = play_one_way(from);
        budget_.spend(cost::turn + (cost::lookup * (dice_.rolls() - rolls)));
        budget_.foresee(static_cast<double>(dice_.sequences_left()) * cost::turn);
        if (dice_.probability() < negligible) {
            error += dice_.probability();
        } else {
            next_.add(id_of(next), dice_.probability());
        }
    } while (dice_.next());
    ways_[state] = {next_.take(), error};
    explored_[state] = true;
    budget_.keep(ways_[state].next.size() * sizeof(Share));
}

Standoff Turns::play_one_way(const Standoff& from) {
    Unit ours = units_[from.ours];
    Unit theirs = units_[from.theirs];
    Fighting<Unit> fighting{ours, theirs, field_};
    fighting.to_move = from.to_move;
    fighting.front_struck = from.front_struck;
    fighting.play_turn();

    const auto id_now = [this](const Unit& now, Id before) {
        return now == units_[before] ? before : id_of(now);
    };
    return {id_now(ours, from.ours), id_now(theirs, from.theirs), fighting.to_move,
            minds_front_struck_ && fighting.front_struck};
}

}  // namespace warcast::odds
