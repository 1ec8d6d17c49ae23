#pragma once

#include <tuple>
#include <utility>
#include <vector>

#include <warcast/graph/constrained/numbering.hpp>
#include <warcast/graph/constrained/search_context.hpp>
#include <warcast/graph/digraph.hpp>

namespace warcast::graph {

/// The state graph: a vertex for each pair of a node and a state that some walk reaches.
struct StateGraph {
    struct Move {
        std::int64_t cost = 0;
        std::int64_t spent = 0;

        friend Move operator+(Move a, Move b) { return {a.cost + b.cost, a.spent + b.spent}; }
        friend auto operator<=>(const Move&, const Move&) = default;
    };

    static constexpr Node end = 0;  ///< stands for the last node in any state
    static constexpr Node start = 1;

    Numbering vertices;
    Digraph<Move> moves;
};

/// Throws LimitError if the states are too many, as when the traveller has infinitely many.
template <CostGraph G, Traveller T>
StateGraph build_state_graph(SearchContext<G, T>& context) {
    constexpr std::size_t most_states = 1024;
    const Problem& problem = context.problem;
    StateGraph state_graph;
    Numbering states;
    // Depth-first order finds an unbounded sequence of states soonest.
    std::vector<std::tuple<Node, Node, State>> unexplored;
    std::size_t vertices = 0;
    const auto vertex_of = [&](Node node, State state) {
        const auto [vertex, fresh] =
            state_graph.vertices.intern(paired(node, node == problem.to ? 0 : state));
        if (fresh) {
            ++vertices;
            if (node != problem.to) {
                unexplored.emplace_back(vertex, node, state);
            }
            context.budget.charge(8);
            if (states.intern(state).number >= most_states) {
                throw LimitError(msg("the search has reached its limit of states"));
            }
        }
        return vertex;
    };
    vertex_of(problem.to, problem.state);
    vertex_of(problem.from, problem.state);

    std::vector<Digraph<StateGraph::Move>::Arc> moves;
    while (!unexplored.empty()) {
        const auto [vertex, from, state] = unexplored.back();
        unexplored.pop_back();
        context.graph.arcs_from(from, [&, vertex = vertex, state = state](Node node, std::int64_t cost) {
            context.budget.charge(8);
            if (node == problem.from) {
                return;
            }
            if (const auto step = context.traveller.enter(state, node);
                step && step->spent < problem.resource) {
                moves.emplace_back(vertex, vertex_of(node, step->state), StateGraph::Move{cost, step->spent});
            }
        });
    }
    state_graph.moves = {vertices, std::move(moves)};
    return state_graph;
}

}  // namespace warcast::graph
