#include <bit>
#include <unordered_map>
#include <unordered_set>

#include <warcast/odds/duels.hpp>

namespace warcast::odds {

const Duel& Duels::from(Id start) {
    const auto known = known_.find(start);
    if (known != known_.end()) {
        return known->second;
    }
    Duel duel = measure_ == Measure::chance ? play_out(start) : possible_ends(start);
    budget_.keep(sizeof duel + (duel.ends.size() * sizeof(Share)));
    return known_.emplace(start, std::move(duel)).first->second;
}

/// Finds the ends by breadth-first search. A stalemate is possible only if the states have a cycle, in which
/// case Kahn's topological sort leaves some of them unsorted.
Duel Duels::possible_ends(Id start) {
    std::vector<Id> states{start};
    std::unordered_map<Id, std::int64_t> ways_in{{start, 0}};
    for (std::size_t visited = 0; visited < states.size(); ++visited) {
        const Turns::Ways& ways = turns_.ways_from(states[visited]);
        budget_.spend(cost::lookup * std::ssize(ways.next));
        if (ways.error > 0 || std::ssize(states) >= stalemate_turns) {
            throw OverBudget();
        }
        for (const Share& way : ways.next) {
            if (!turns_.standoff(way.state).both_stand()) {
                ends_.add(way.state, 1);
            } else if (ways_in[way.state]++ == 0 && way.state != start) {
                states.push_back(way.state);
            }
        }
    }
    std::vector<Id> sorted(ways_in[start] == 0 ? 1 : 0, start);
    for (std::size_t visited = 0; visited < sorted.size(); ++visited) {
        for (const Share& way : turns_.ways_from(sorted[visited]).next) {
            if (turns_.standoff(way.state).both_stand() && --ways_in[way.state] == 0) {
                sorted.push_back(way.state);
            }
        }
    }
    return {.ends = ends_.take(), .stalemate = sorted.size() < states.size() ? 1.0 : 0.0};
}

/// Pushes the probability forward a turn at a time, so the limit on quiet turns is met exactly.
Duel Duels::play_out(Id start) {
    constexpr std::uint64_t long_duel = 32;
    Duel duel;
    std::vector<Share> going_on{{start, 1}};
    for (std::uint64_t turn = 0; turn < stalemate_turns && !going_on.empty(); ++turn) {
        if (turn >= long_duel && std::has_single_bit(turn) && !may_end(going_on)) {
            break;
        }
        going_on = after_a_turn(going_on, duel);
    }
    for (const Share& share : going_on) {
        duel.stalemate += share.probability;
    }
    duel.ends = ends_.take();
    return duel;
}

std::vector<Share> Duels::after_a_turn(const std::vector<Share>& going_on, Duel& duel) {
    for (const auto& [state, probability] : going_on) {
        const Turns::Ways& ways = turns_.ways_from(state);
        budget_.spend(cost::step * (2 + std::ssize(ways.next)));
        duel.error += probability * ways.error;
        for (const Share& way : ways.next) {
            next_.add(way.state, probability * way.probability);
        }
    }
    std::vector<Share> next = next_.take();
    std::erase_if(next, [&](const Share& share) {
        if (share.probability < negligible) {
            duel.error += share.probability;
        } else if (!turns_.standoff(share.state).both_stand()) {
            ends_.add(share.state, share.probability);
        } else {
            return false;
        }
        return true;
    });
    return next;
}

/// Returns false if these states lead only to one another, which is a stalemate. Any unexplored state may end
/// the duel, and a state in which a unit has fainted is always unexplored.
bool Duels::may_end(const std::vector<Share>& going_on) {
    std::unordered_set<Id> seen;
    std::vector<Share> to_visit = going_on;
    while (!to_visit.empty()) {
        const Id state = to_visit.back().state;
        to_visit.pop_back();
        budget_.spend(cost::lookup);
        if (!turns_.explored(state)) {
            return true;
        }
        if (seen.insert(state).second) {
            const std::vector<Share>& next = turns_.ways_from(state).next;
            to_visit.insert(to_visit.end(), next.begin(), next.end());
        }
    }
    return false;
}

}  // namespace warcast::odds
