#include <algorithm>
#include <bit>

#include <warcast/odds/lattice/extremes.hpp>

namespace warcast::odds {
namespace {

/// The carried states that a battle can reach, starting with its openings, and the duels between them.
struct Reachable {
    std::vector<Losses> faints;
    std::vector<std::vector<Id>> next;
    std::size_t openings = 0;
    std::int64_t moves = 0;
    bool can_stall = false;
};

Reachable reachable_in(const Outline& battle, Duels& duels, Budget& budget) {
    graph::Numbering places;
    std::vector<Id> states;
    const auto place_of = [&](Id state) {
        const auto [place, added] = places.intern(state);
        if (added) {
            states.push_back(state);
        }
        return place;
    };
    std::ranges::for_each(battle.openings, place_of);
    Reachable reachable{.faints = {}, .next = {}, .openings = states.size()};
    while (reachable.next.size() < states.size()) {
        const Id state = states[reachable.next.size()];
        reachable.faints.push_back(duels.faints(state));
        std::vector<Id>& next = reachable.next.emplace_back();
        for (const Reserves& reserves : battle.reserves) {
            const Duel& duel = duels.after(state, reserves);
            budget.spend(cost::lookup * std::ssize(duel.ends));
            reachable.can_stall = reachable.can_stall || duel.stalemate > 0;
            for (const Share& end : duel.ends) {
                next.push_back(place_of(end.state));
            }
        }
        reachable.moves += std::ssize(next);
    }
    return reachable;
}

/// For each state, the most units that one side can lose before the other has lost so many.
using Tolls = std::vector<std::int64_t>;

/// Allows the other side one loss more, by Bellman and Ford's longest paths. Returns false if the loser can
/// lose any number.
bool allow_a_loss(Tolls& tolls, std::size_t loser, const Reachable& reachable, Budget& budget) {
    const Tolls before = tolls;
    for (std::size_t round = 0; round <= tolls.size(); ++round) {
        budget.spend(cost::lookup + (4 * reachable.moves));
        bool changed = false;
        for (std::size_t state = tolls.size(); state-- > 0;) {
            std::int64_t most = std::max<std::int64_t>(tolls[state], 0);
            for (const Id end : reachable.next[state]) {
                const Losses& faints = reachable.faints[end];
                most = std::max(most, faints[loser] + (faints[1 - loser] == 1 ? before : tolls)[end]);
            }
            changed = std::exchange(tolls[state], most) != most || changed;
        }
        if (!changed) {
            return true;
        }
    }
    return false;
}

/// Whether the loser can lose all of `size` units to `foes` units. The tolls soon grow by the same amount in
/// each period, which Brent's method finds. Whole periods are then skipped, at the largest growth of any
/// state, so the answer errs towards yes even if the period is wrong.
bool can_lose(std::size_t loser, std::int64_t size, std::int64_t foes, const Reachable& reachable,
              Budget& budget) {
    constexpr std::int64_t last_chance_to_skip = 256 + 240;

    // If both lines end together it is a defeat, so their last loss does not count beside our last.
    Tolls tolls(reachable.next.size(), loser == 0 ? 0 : -1);
    Tolls marked = tolls;
    std::int64_t marked_at = 0;
    for (std::int64_t allowed = 1; allowed <= foes; ++allowed) {
        if (!allow_a_loss(tolls, loser, reachable, budget)) {
            return true;
        }
        Tolls growth(tolls.size());
        std::ranges::transform(tolls, marked, growth.begin(), std::minus());
        const auto [least, most] = std::ranges::minmax(growth);
        if (least == most || allowed == last_chance_to_skip) {
            const std::int64_t periods = (foes - allowed) / (allowed - marked_at);
            foes -= periods * (allowed - marked_at);
            size -= most > 0 && periods > size / most ? size : periods * most;
        }
        if (std::has_single_bit(static_cast<std::uint64_t>(allowed))) {
            marked = tolls;
            marked_at = allowed;
        }
    }
    return std::ranges::max(std::span(tolls).first(reachable.openings)) >= size;
}

}  // namespace

Odds::Possible possible_outcomes(const Outline& battle, Duels& duels, Budget& budget) {
    const Reachable reachable = reachable_in(battle, duels, budget);
    return {.victory = can_lose(1, battle.theirs, battle.our_most, reachable, budget),
            .defeat = can_lose(0, battle.our_fewest, battle.theirs, reachable, budget),
            .stalemate = reachable.can_stall};
}

}  // namespace warcast::odds
