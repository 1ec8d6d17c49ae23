#include <warcast/odds/lattice/chain.hpp>

namespace warcast::odds {
namespace {

constexpr std::size_t most_states = 1'200;

/// A state joins the chain once this much probability has reached it.
constexpr double worth_a_state = 1e-22;

/// The chain is taken to be whole after this many duels in which no state has joined it. If it is not, the
/// probability that leaves it is counted as dropped.
constexpr int duels_without_news = 32;

/// Makes each end of the duel a place in the chain.
void renumber(Duel& duel, const std::vector<Id>& places) {
    for (Share& end : duel.ends) {
        end.state = places[end.state];
        duel.dropped += end.state == nobody ? end.probability : 0;
    }
    std::erase_if(duel.ends, [](const Share& end) { return end.state == nobody; });
}

}  // namespace

// Probability is pushed through duel after duel, and waits at each state until it is worth adding.
std::optional<Chain> Chain::explore(std::span<const Cell> entries, Reserves reserves, Duels& duels,
                                    Budget& budget) {
    Chain chain;
    Shares reached;
    const auto reach = [&](std::span<const Share> shares, double factor) {
        budget.spend(cost::step * std::ssize(shares));
        for (const auto& [state, probability] : shares) {
            reached.add(state, factor * probability);
        }
    };
    for (const Cell& cell : entries) {
        reach(cell.shares, 1);
    }
    for (int quiet = 0; quiet < duels_without_news; ++quiet) {
        for (const auto& [carried, probability] : reached.take()) {
            if (probability < worth_a_state) {
                reached.add(carried, probability);
                continue;
            }
            const Duel& duel = duels.after(carried, reserves);
            chain.places.resize(duels.carried_states(), nobody);
            if (chain.places[carried] == nobody) {
                chain.places[carried] = static_cast<Id>(chain.states.size());
                chain.states.push_back({carried, duels.faints(carried), duel});
                quiet = 0;
            }
            if (chain.states.size() > most_states) {
                return std::nullopt;
            }
            reach(duel.ends, probability);
        }
    }
    chain.places.resize(duels.carried_states(), nobody);
    for (State& state : chain.states) {
        renumber(state.duel, chain.places);
        chain.faints = {chain.faints[0] + state.faints[0], chain.faints[1] + state.faints[1]};
        chain.moves += std::ssize(state.duel.ends);
    }
    return chain;
}

}  // namespace warcast::odds
