#include <algorithm>
#include <bit>

#include <warcast/odds/duel/duels.hpp>

namespace warcast::odds {

void Duels::turn_to_possibility() {
    measure_ = Measure::possibility;
    known_.clear();
    for (Carried& carried : carried_) {
        carried.latest_duel = nullptr;
    }
}

Id Duels::carry(const Standoff& standoff) {
    constexpr std::size_t carried_bytes = 256;
    const auto [id, added] = carried_ids_.intern(standoff.key());
    if (added) {
        carried_.push_back({standoff});
        budget_.keep(carried_bytes);
    }
    return id;
}

const Duel& Duels::after(Id carried, Reserves reserves) {
    if (carried_[carried].latest_duel == nullptr || carried_[carried].latest_reserves != reserves) {
        budget_.spend(2 * cost::lookup);
        const Id start = stepped_up(carried, reserves);
        auto known = known_.find(start);
        if (known == known_.end()) {
            known = known_.emplace(start, solve({{start, 1}})).first;
            budget_.keep(sizeof(Duel) + (known->second.ends.size() * sizeof(Share)));
        }
        carried_[carried].latest_reserves = reserves;
        carried_[carried].latest_duel = &known->second;
    }
    return *carried_[carried].latest_duel;
}

Duel Duels::after_all(std::vector<Share> carried, Reserves reserves) {
    ++pooled_;
    for (Share& share : carried) {
        share.state = stepped_up(share.state, reserves);
    }
    return solve(carried);
}

// A long duel costs about as much from many states as from one. As in the ski rental problem, pooling stops
// once it has cost as much as solving every state would.
bool Duels::better_pooled(std::span<const Id> carried, Reserves reserves, std::int64_t calls) {
    constexpr std::size_t states_of_long_duels = 10'000;
    const bool are_long =
        methods_ == Methods::fast || (methods_ == Methods::quickest && turns_.size() >= states_of_long_duels);
    if (measure_ != Measure::chance || !are_long || std::ssize(carried) <= pooled_ + calls) {
        return false;
    }
    const auto is_new = [&](Id state) {
        return (carried_[state].latest_duel == nullptr || carried_[state].latest_reserves != reserves) &&
               !known_.contains(stepped_up(state, reserves));
    };
    return std::ranges::count_if(carried, is_new) > pooled_ + calls;
}

Id Duels::stepped_up(Id carried, Reserves reserves) {
    Standoff next = standoff(carried);
    next.ours = next.ours == nobody ? reserves[0] : next.ours;
    next.theirs = next.theirs == nobody ? reserves[1] : next.theirs;
    return turns_.id_of(next);
}

Duel Duels::solve(const std::vector<Share>& starts) {
    Duel duel;
    if (measure_ == Measure::possibility) {
        duel = possible_ends(starts.front().state);
    } else {
        std::optional<Duel> solved = methods_ == Methods::plain ? std::nullopt : absorption_.solve(starts);
        duel = solved ? *std::move(solved) : turn_by_turn(starts);
        // Rounding must not make or lose probability, or millions of duels would compound it.
        const double excess = (total_of(duel.ends) + duel.stalemate + duel.dropped) / total_of(starts);
        for (Share& end : duel.ends) {
            end.probability /= excess;
        }
        duel.stalemate /= excess;
    }
    budget_.spend(cost::lookup * std::ssize(duel.ends));
    for (Share& end : duel.ends) {
        end.state = carry(turns_.standoff(end.state));
    }
    return duel;
}

/// Finds the ends by breadth-first search. A stalemate is possible only if the states have a cycle, in which
/// case Kahn's topological sort leaves some of them unsorted.
Duel Duels::possible_ends(Id start) {
    budget_.spend(std::ssize(ways_in_) / 8);
    ways_in_.assign(turns_.size(), 0);
    Duel duel;
    std::vector<Id> states{start};
    for (std::size_t visited = 0; visited < states.size(); ++visited) {
        const Turns::Ways ways = turns_.ways_from(states[visited]);
        budget_.spend(cost::step * (2 + std::ssize(ways.next)));
        if (ways.dropped > 0 || std::ssize(states) >= stalemate_turns) {
            throw OverBudget();
        }
        ways_in_.resize(turns_.size());
        for (const Share& way : ways.next) {
            if (ways_in_[way.state]++ > 0 || way.state == start) {
                continue;
            }
            if (turns_.standoff(way.state).both_stand()) {
                states.push_back(way.state);
            } else {
                duel.ends.push_back({way.state, 1});
            }
        }
    }
    std::vector<Id> sorted(ways_in_[start] == 0 ? 1 : 0, start);
    for (std::size_t visited = 0; visited < sorted.size(); ++visited) {
        for (const Share& way : turns_.ways_from(sorted[visited]).next) {
            if (--ways_in_[way.state] == 0 && turns_.standoff(way.state).both_stand()) {
                sorted.push_back(way.state);
            }
        }
    }
    duel.stalemate = sorted.size() < states.size() ? 1 : 0;
    return duel;
}

/// Pushes the probability forward a turn at a time. That is slow, but meets the limit on quiet turns exactly.
Duel Duels::turn_by_turn(std::vector<Share> going_on) {
    Duel duel;
    for (std::uint64_t turn = 0; turn < stalemate_turns && !going_on.empty(); ++turn) {
        if (std::has_single_bit(turn) && !turns_.may_end(going_on)) {
            break;
        }
        going_on = after_a_turn(going_on, duel);
    }
    duel.stalemate = total_of(going_on);
    duel.ends = ends_.take();
    return duel;
}

std::vector<Share> Duels::after_a_turn(const std::vector<Share>& going_on, Duel& duel) {
    for (const auto& [state, probability] : going_on) {
        const Turns::Ways ways = turns_.ways_from(state);
        budget_.spend(cost::step * (2 + std::ssize(ways.next)));
        duel.dropped += probability * ways.dropped;
        duel.rounding += probability * (ways.rounding + roundoff);
        for (const Share& way : ways.next) {
            duel.rounding += next_.add(way.state, probability * way.probability);
        }
    }
    std::vector<Share> next = next_.take();
    std::erase_if(next, [&](const Share& share) {
        if (share.probability < negligible) {
            duel.dropped += share.probability;
        } else if (!turns_.standoff(share.state).both_stand()) {
            duel.rounding += ends_.add(share.state, share.probability);
        } else {
            return false;
        }
        return true;
    });
    return next;
}

}  // namespace warcast::odds
