#pragma once

#include <tuple>
#include <utility>
#include <vector>

#include <warcast/graph/constrained/numbering.hpp>
#include <warcast/graph/constrained/task.hpp>
#include <warcast/graph/digraph.hpp>

namespace warcast::graph {

/// Every place, a node in a state, to which some walk leads, and the moves between them.
struct Atlas {
    struct Move {
        std::int64_t cost = 0;
        std::int64_t spent = 0;

        friend Move operator+(Move a, Move b) { return {a.cost + b.cost, a.spent + b.spent}; }
        friend auto operator<=>(const Move&, const Move&) = default;
    };

    static constexpr Node end = 0;  ///< stands for the last node in any state
    static constexpr Node start = 1;

    Numbering places;
    Digraph<Move> moves;
};

/// Throws LimitError if the places are too many, as they are when the traveller's states never end.
template <CostGraph G, Traveller T>
Atlas chart(Task<G, T>& task) {
    constexpr std::size_t most_states = 1024;
    const Journey& journey = task.journey;
    Atlas atlas;
    Numbering states;
    // Going deep first meets an endless run of states soonest.
    std::vector<std::tuple<Node, Node, State>> unexplored;
    std::size_t places = 0;
    const auto place_of = [&](Node node, State state) {
        const auto [place, fresh] = atlas.places.intern(paired(node, node == journey.to ? 0 : state));
        if (fresh) {
            ++places;
            if (node != journey.to) {
                unexplored.emplace_back(place, node, state);
            }
            task.budget.charge(8);
            if (states.intern(state).number >= most_states) {
                throw LimitError("the traveller's states pass the limit of an atlas");
            }
        }
        return place;
    };
    place_of(journey.to, journey.state);
    place_of(journey.from, journey.state);

    std::vector<Digraph<Atlas::Move>::Arc> moves;
    while (!unexplored.empty()) {
        const auto [place, from, state] = unexplored.back();
        unexplored.pop_back();
        task.graph.arcs_from(from, [&, place = place, state = state](Node node, std::int64_t cost) {
            task.budget.charge(8);
            if (node == journey.from) {
                return;
            }
            if (const auto step = task.traveller.enter(state, node); step && step->spent < journey.stock) {
                moves.emplace_back(place, place_of(node, step->state), Atlas::Move{cost, step->spent});
            }
        });
    }
    atlas.moves = {places, std::move(moves)};
    return atlas;
}

}  // namespace warcast::graph
