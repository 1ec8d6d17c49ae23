#include <algorithm>
#include <unordered_set>

#include <warcast/battle/fighting.hpp>
#include <warcast/odds/duel/turns.hpp>

namespace warcast::odds {
namespace {

/// The memory charged for each unit and each standoff, including its entries in every table.
constexpr std::size_t unit_bytes = 512;
constexpr std::size_t standoff_bytes = 144;

/// Once a turn has had this many sequences of rolls, the rest of its cost is forecast.
constexpr std::int64_t many_sequences = 10'000;

}  // namespace

Turns::Turns(const Arena& arena, Budget& budget)
    : budget_(budget),
      dice_(&budget),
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
        units_.push_back(unit);
        healths_.push_back(std::min(unit.health(), limits::blow));  // so that two can be added
        budget_.keep(unit_bytes);
    }
    return id;
}

Id Turns::id_of(const Standoff& standoff) {
    const auto [id, added] = state_ids_.intern(standoff.key());
    if (added) {
        states_.push_back({standoff});
        budget_.keep(standoff_bytes);
    }
    return id;
}

Standoff Turns::opening(Unit ours, Unit theirs) {
    const Fighting<Unit> fighting{ours, theirs, field_};
    return {id_of(ours), id_of(theirs), fighting.to_move, fighting.front_struck};
}

// Any unexplored state may end the duel, and a state in which a unit has fainted is always unexplored.
bool Turns::may_end(std::vector<Share> states) {
    std::unordered_set<Id> seen;
    while (!states.empty()) {
        const Id state = states.back().state;
        states.pop_back();
        budget_.spend(cost::lookup);
        if (states_[state].first_way == unexplored) {
            return true;
        }
        if (seen.insert(state).second) {
            const std::span<const Share> next = ways_from(state).next;
            states.insert(states.end(), next.begin(), next.end());
        }
    }
    return false;
}

void Turns::explore(Id state) {
    dice_.start_again();  // OverBudget may have cut the last state short
    next_.take();
    const Standoff from = standoff(state);
    double dropped = 0;
    double rounding = 0;
    std::int64_t sequences = 0;
    do {
        const std::int64_t rolls_before = dice_.rolls();
        const Standoff next = play_one_way(from);
        const std::int64_t rolls = dice_.rolls() - rolls_before;
        budget_.spend(cost::turn + (cost::lookup * rolls));
        if (++sequences == many_sequences) {
            foresee_sequences(rolls);
        }
        const double probability = dice_.probability();
        if (probability < negligible) {
            dropped += probability;
        } else {
            rounding += next_.add(id_of(next), probability) + (probability * dice_.roundings() * roundoff);
        }
    } while (dice_.next());
    const std::vector<Share> next = next_.take();
    budget_.keep(next.size() * sizeof(Share));
    states_[state] = {from, static_cast<Id>(ways_.size()), static_cast<Id>(next.size()),
                      static_cast<float>(rounding), dropped};
    ways_.insert(ways_.end(), next.begin(), next.end());
}

/// Gives up early on a turn with very many sequences. Turns of many rolls share a much smaller allowance,
/// since each of their sequences runs a script anew, and roll(sides, count) usually avoids them.
void Turns::foresee_sequences(std::int64_t rolls) {
    constexpr std::int64_t many_rolls = 3;
    constexpr double allowance = 500'000;
    sequences_of_many_rolls_ += rolls >= many_rolls ? dice_.breadth() : 0;
    if (sequences_of_many_rolls_ > allowance) {
        throw TooManyRolls();
    }
    budget_.foresee(dice_.breadth() * cost::turn);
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
