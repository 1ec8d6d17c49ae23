#include <algorithm>
#include <bit>

#include <warcast/odds/duel/absorption.hpp>

namespace warcast::odds {
namespace {

/// The method counts no turns, yet must know that a duel ends before the limit on them. So it also follows
/// each probability times `ageing` for every turn played. By Markov's inequality, the chance of reaching the
/// limit is at most that aged total over `ageing` to the power of the limit, which is above `aged_at_limit`.
constexpr double ageing = 1 + (80.0 / stalemate_turns);
constexpr double aged_at_limit = 1e34;
constexpr double most_aged = 1e14;

/// One way of a turn, apart from all the others.
struct Fork {
    double chosen = 0;
    double others = 0;
};

Fork fork_of(const Turns::Ways& ways, Id state) {
    Fork fork{.others = ways.dropped};
    for (const Share& way : ways.next) {
        (way.state == state ? fork.chosen : fork.others) += way.probability;
    }
    return fork;
}

}  // namespace

std::optional<Duel> Absorption::solve(std::span<const Share> starts) {
    duel_ = {};
    aged_at_ends_ = 0;
    too_long_ = false;
    for (const auto& [state, probability] : starts) {
        arrive(state, {probability, probability});
    }
    for (std::uint64_t passes = 1; !levels_.empty() && !too_long_; ++passes) {
        pass();
        if (std::has_single_bit(passes) && !turns_.may_end(waiting())) {
            break;
        }
    }
    for (const auto& [state, probability] : waiting()) {
        duel_.stalemate += probability;
        masses_[state] = {};
    }
    levels_.clear();
    duel_.ends = ends_.take();
    duel_.dropped += aged_at_ends_ / aged_at_limit;
    return too_long_ ? std::nullopt : std::optional(std::move(duel_));
}

/// Misses keep probability at its level, which is therefore visited again, unless far more already waits for
/// the next pass.
void Absorption::pass() {
    constexpr int most_rounds = 64;
    constexpr double worth_a_round = 1e-4;
    risen_ = 0;
    for (auto level = levels_.begin(); level != levels_.end() && !too_long_;) {
        level_ = level->first;
        for (int round = 0; round < most_rounds && !level->second.empty(); ++round) {
            double moved = 0;
            for (const Id state : std::exchange(level->second, {})) {
                moved += visit(state);
            }
            if (moved < risen_ * worth_a_round) {
                break;
            }
        }
        level = level->second.empty() ? levels_.erase(level) : std::next(level);
    }
}

/// Moves on the probability that waits at a state, and returns it.
double Absorption::visit(Id state) {
    const Mass mass = std::exchange(masses_[state], {});
    too_long_ = too_long_ || mass.aged > most_aged;
    if (mass.probability < negligible) {
        duel_.dropped += mass.probability;
    } else if (!visit_with_partner(state, mass)) {
        leave(state, mass, nobody);
    }
    return mass.probability;
}

/// The commonest cycle is a miss by each side. If the state lies on a cycle of two, this sums the geometric
/// series of its rounds at once, and returns true.
bool Absorption::visit_with_partner(Id state, Mass mass) {
    const std::span<const Share> ways = turns_.ways_from(state).next;
    const auto stays = std::ranges::find_if(ways, [&](const Share& way) {
        return way.state != state && turns_.standoff(way.state).both_stand() &&
               turns_.health(way.state) == level_;
    });
    if (stays == ways.end()) {
        return false;
    }
    const Id partner = stays->state;
    const Fork back = fork_of(turns_.ways_from(partner), state);
    const Fork there = fork_of(turns_.ways_from(state), partner);
    const double aged_escape = 1 - (ageing * there.chosen * ageing * back.chosen);
    if (back.chosen == 0 || aged_escape <= 0) {
        return false;
    }
    masses_.resize(turns_.size());
    const Mass other = std::exchange(masses_[partner], {});
    const Mass here{(mass.probability + (back.chosen * other.probability)) /
                        (there.others + (there.chosen * back.others)),
                    (mass.aged + (ageing * back.chosen * other.aged)) / aged_escape};
    leave(state, here, partner);
    leave(partner,
          {other.probability + (there.chosen * here.probability),
           other.aged + (ageing * there.chosen * here.aged)},
          state);
    return true;
}

void Absorption::leave(Id state, Mass mass, Id except) {
    constexpr double own_roundings = 3;
    const Turns::Ways ways = turns_.ways_from(state);
    budget_.spend(cost::step * (4 + std::ssize(ways.next)));
    duel_.dropped += mass.probability * ways.dropped;
    duel_.rounding += mass.probability * (ways.rounding + (own_roundings * roundoff));
    for (const auto& [next, probability] : ways.next) {
        if (next != except) {
            arrive(next, {mass.probability * probability, mass.aged * probability * ageing});
        }
    }
}

void Absorption::arrive(Id state, Mass mass) {
    if (!turns_.standoff(state).both_stand()) {
        duel_.rounding += ends_.add(state, mass.probability);
        aged_at_ends_ += mass.aged;
        too_long_ = too_long_ || aged_at_ends_ > most_aged;
        return;
    }
    if (state >= masses_.size()) {
        masses_.resize(turns_.size());
    }
    Mass& there = masses_[state];
    const std::int64_t health = turns_.health(state);
    if (there.probability == 0) {
        levels_[health].push_back(state);
    }
    there.probability += mass.probability;
    there.aged += mass.aged;
    duel_.rounding += std::min(roundoff * there.probability, mass.probability);
    risen_ += health > level_ ? mass.probability : 0;
}

/// A state may be listed twice, or after its partner has taken its probability.
std::vector<Share> Absorption::waiting() const {
    std::vector<Id> states;
    for (const auto& [health, level] : levels_) {
        states.insert(states.end(), level.begin(), level.end());
    }
    std::ranges::sort(states);
    states.erase(std::unique(states.begin(), states.end()), states.end());
    std::vector<Share> shares;
    for (const Id state : states) {
        if (masses_[state].probability > 0) {
            shares.push_back({state, masses_[state].probability});
        }
    }
    return shares;
}

}  // namespace warcast::odds
