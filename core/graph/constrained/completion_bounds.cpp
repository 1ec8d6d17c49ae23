#include <algorithm>

#include <warcast/graph/constrained/completion_bounds.hpp>
#include <warcast/graph/dijkstra.hpp>

namespace warcast::graph {
namespace {

/// The weights of cost and of resource in the Lagrangian objective.
struct Objective {
    std::int64_t cost = 0;
    std::int64_t spent = 0;

    /// Saturates at `infinite`, which keeps every lower bound valid.
    [[nodiscard]] std::int64_t weigh(StateGraph::Move move) const {
        const __int128 weight = (__int128{cost} * move.cost) + (__int128{spent} * move.spent);
        return static_cast<std::int64_t>(std::min<__int128>(weight, infinite));
    }
};

/// The state graph as a Graph, weighted by the Lagrangian objective.
struct WeightedStateGraph {
    struct Weight {
        std::int64_t weight = 0;
        StateGraph::Move total;

        friend Weight operator+(const Weight& a, const Weight& b) {
            const StateGraph::Move total = a.total + b.total;
            return {std::min(a.weight + b.weight, infinite),
                    {std::min(total.cost, infinite), std::min(total.spent, infinite)}};
        }
        friend auto operator<=>(const Weight&, const Weight&) = default;
    };

    [[nodiscard]] std::size_t size() const { return moves.size(); }

    void arcs_from(Node vertex, auto&& visit) const { moves.arcs_from(vertex, weighted(visit)); }
    void arcs_into(Node vertex, auto&& visit) const { moves.arcs_into(vertex, weighted(visit)); }

    auto weighted(auto& visit) const {
        return [this, &visit](Node vertex, StateGraph::Move move) {
            budget.charge(1);
            visit(vertex, Weight{objective.weigh(move), move});
        };
    }

    const Digraph<StateGraph::Move>& moves;
    Objective objective;
    Budget& budget;
};

struct PathsToEnd {
    std::vector<std::int64_t> weights;  // by vertex; infinite without a path
    StateGraph::Move from_start;
};

PathsToEnd paths_to_end(const WeightedStateGraph& state_graph) {
    PathsToEnd paths{std::vector(state_graph.size(), infinite), {infinite, infinite}};
    for (Dijkstra<WeightedStateGraph, Direction::backward> back(state_graph, StateGraph::end); !back.done();
         back.settle()) {
        state_graph.budget.charge(4);
        const auto& [distance, vertex] = back.next();
        paths.weights[vertex] = distance.weight.weight;
        if (vertex == StateGraph::start) {
            paths.from_start = distance.weight.total;
        }
    }
    return paths;
}

}  // namespace

void CompletionBounds::compute(StateGraph state_graph, std::int64_t resource, Budget& budget) {
    vertices_ = std::move(state_graph.vertices);
    PathsToEnd least_spending = paths_to_end({state_graph.moves, {.spent = 1}, budget});
    least_spent_ = std::move(least_spending.weights);

    // Solves the Lagrangian dual for the start by the secant method (Handler and Zang): each multiplier makes
    // a feasible and an infeasible path tie. All are kept, as they suit labels with other resources.
    StateGraph::Move feasible = least_spending.from_start;
    StateGraph::Move infeasible;
    Relaxation relaxation;
    constexpr std::size_t most_relaxations = 6;
    while (feasible.spent < resource && relaxations_.size() < most_relaxations) {
        const Objective objective{std::int64_t{1} << relaxation.shift, relaxation.multiplier};
        auto [weights, path] = paths_to_end({state_graph.moves, objective, budget});
        relaxations_.push_back({relaxation.shift, relaxation.multiplier, std::move(weights)});
        if (path == feasible || path == infeasible || (path.spent < resource && relaxation.multiplier == 0)) {
            return;
        }
        (path.spent < resource ? feasible : infeasible) = path;

        constexpr std::int64_t fine_enough = 256;
        constexpr int most_shift = 48;
        const __int128 extra_cost = std::max<std::int64_t>(feasible.cost - infeasible.cost, 0);
        for (relaxation.shift = 0;; ++relaxation.shift) {
            relaxation.multiplier = static_cast<std::int64_t>((extra_cost << relaxation.shift) /
                                                              (infeasible.spent - feasible.spent));
            if (relaxation.multiplier >= fine_enough || relaxation.shift == most_shift) {
                break;
            }
        }
    }
}

Bound CompletionBounds::from(Node node, State state, std::int64_t resource) const {
    if (least_spent_.empty()) {
        return {0, resource};
    }
    const Node vertex = vertices_.find(paired(node, state)).value();
    if (least_spent_[vertex] >= resource) {
        return {infinite, 0};
    }
    Bound bound{0, resource - least_spent_[vertex]};
    for (const Relaxation& relaxation : relaxations_) {
        const std::int64_t spare = Objective{.spent = relaxation.multiplier}.weigh({.spent = resource - 1});
        // Shifting the negative rounds the cost up.
        bound.cost = std::max(bound.cost, -((spare - relaxation.least[vertex]) >> relaxation.shift));
    }
    return bound;
}

}  // namespace warcast::graph
