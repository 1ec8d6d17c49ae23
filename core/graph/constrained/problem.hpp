// The resource-constrained shortest path: what is asked, and what is answered.
#pragma once

#include <optional>
#include <vector>

#include <warcast/graph/graph.hpp>

namespace warcast::graph {

/// All that bears on a traveller's future, apart from its resource. The traveller numbers its own states.
using State = std::uint32_t;

/// What entering a node does to a traveller.
struct Step {
    State state = 0;
    std::int64_t spent = 0;  ///< of its resource; below 0 for a gain
};

/// The resource extension function. `enter(state, node)` is pure, and gives nothing if the step is infeasible
/// with any amount of resource.
template <class T>
concept Traveller = requires(T& traveller, State state, Node node) {
    { traveller.enter(state, node) } -> std::same_as<std::optional<Step>>;
};

template <class G>
concept CostGraph = Graph<G> && std::same_as<typename G::Weight, std::int64_t>;

/// A path is feasible if it repeats no node and its resource stays above 0. The best has the lowest rounded
/// cost, and then the most resource left.
struct Problem {
    Node from = 0;
    Node to = 0;
    State state = 0;
    std::int64_t resource = 1;
    std::int64_t cost_unit = 1;  ///< costs are compared in these units, rounded up
    bool gains = false;          ///< whether any step may add to the resource

    [[nodiscard]] std::int64_t rounded_cost(std::int64_t cost) const {
        return (cost + cost_unit - 1) / cost_unit;
    }
};

struct FeasiblePath {
    std::vector<Node> nodes;  ///< both ends included
    std::int64_t rounded_cost = 0;
    std::int64_t resource = 0;
};

/// The best path and the lower bound so far. Both are valid at every moment of a search.
struct Solution {
    std::optional<FeasiblePath> best;
    std::int64_t lower_bound = 0;  ///< on the rounded cost of any path
    bool proved = false;           ///< whether no path beats `best` or, if that is empty, no path exists

    [[nodiscard]] bool beaten_by(std::int64_t rounded_cost, std::int64_t resource) const {
        return !best || rounded_cost < best->rounded_cost ||
               (rounded_cost == best->rounded_cost && resource > best->resource);
    }
};

/// The cost where there is no path, and an unlimited resource. Two of them add without overflow.
inline constexpr std::int64_t infinite = std::int64_t{1} << 61;

/// One key for a pair of 32-bit numbers.
constexpr std::uint64_t paired(std::uint32_t high, std::uint32_t low) {
    return (std::uint64_t{high} << 32) | low;
}

}  // namespace warcast::graph
