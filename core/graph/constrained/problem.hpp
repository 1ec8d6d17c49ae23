// The resource-constrained shortest path: what is asked, and what is answered.
#pragma once

#include <optional>
#include <vector>

#include <warcast/graph/graph.hpp>

namespace warcast::graph {

/// All that bears on a traveller's future, apart from its stock. The traveller numbers its own states.
using State = std::uint32_t;

/// What entering a node does to a traveller.
struct Step {
    State state = 0;
    std::int64_t spent = 0;  ///< of its stock; below 0 for a gain
};

/// `enter(state, node)` is a pure function. It gives nothing if no stock would get through.
template <class T>
concept Traveller = requires(T& traveller, State state, Node node) {
    { traveller.enter(state, node) } -> std::same_as<std::optional<Step>>;
};

template <class G>
concept CostGraph = Graph<G> && std::same_as<typename G::Weight, std::int64_t>;

/// Of the paths that enter no node twice and never let the stock fall to 0, the best has the lowest grade,
/// and then the most stock left.
struct Journey {
    Node from = 0;
    Node to = 0;
    State state = 0;
    std::int64_t stock = 1;
    std::int64_t grain = 1;  ///< a path's grade is its cost in these, rounded up
    bool gains = false;      ///< whether any step may add to the stock

    [[nodiscard]] std::int64_t grade(std::int64_t cost) const { return (cost + grain - 1) / grain; }
};

struct Arrival {
    std::vector<Node> nodes;  ///< both ends included
    std::int64_t grade = 0;
    std::int64_t stock = 0;
};

/// What is known of a journey. It is true at every moment of a search.
struct Findings {
    std::optional<Arrival> best;
    std::int64_t lower_bound = 0;  ///< on the grade of any path
    bool proved = false;           ///< that no path beats `best` or, without one, that there is no path

    [[nodiscard]] bool beaten_by(std::int64_t grade, std::int64_t stock) const {
        return !best || grade < best->grade || (grade == best->grade && stock > best->stock);
    }
};

/// The cost of a way that does not exist, and a stock beyond any other. Two of them add without overflow.
inline constexpr std::int64_t boundless = std::int64_t{1} << 61;

/// One key for a pair of 32-bit numbers.
constexpr std::uint64_t paired(std::uint32_t high, std::uint32_t low) {
    return (std::uint64_t{high} << 32) | low;
}

}  // namespace warcast::graph
