// Completion bounds, for a traveller that has few states and never gains resource.
#pragma once

#include <vector>

#include <warcast/graph/constrained/state_graph.hpp>

namespace warcast::graph {

/// No completion of a walk costs less than `cost`, or ends with more than `resource`.
struct Bound {
    std::int64_t cost = 0;
    std::int64_t resource = 0;
};

/// The bounds start trivial and are valid throughout compute(), so an interrupted one still helps.
///
/// The cost bound is Lagrangian. For any multiplier m >= 0, a feasible completion costs at least the minimum
/// of cost + m * spent over all completions, less m times the resource that can still be spent.
class CompletionBounds {
public:
    void compute(StateGraph state_graph, std::int64_t resource, Budget& budget);

    /// The node and state must be a vertex of the state graph, other than its end.
    /// The cost is `infinite` if the resource cannot last.
    [[nodiscard]] Bound from(Node node, State state, std::int64_t resource) const;

private:
    /// The multiplier is `multiplier` / 2^`shift`. To stay in integers, weights are scaled by 2^`shift`.
    struct Relaxation {
        int shift = 0;
        std::int64_t multiplier = 0;
        std::vector<std::int64_t> least;  // by vertex: the lightest path to the end
    };

    Numbering vertices_;
    std::vector<std::int64_t> least_spent_;  // by vertex
    std::vector<Relaxation> relaxations_;
};

}  // namespace warcast::graph
