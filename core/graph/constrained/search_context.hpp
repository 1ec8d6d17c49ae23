#pragma once

#include <warcast/graph/constrained/budget.hpp>
#include <warcast/graph/constrained/problem.hpp>
#include <warcast/graph/dijkstra.hpp>

namespace warcast::graph {

/// What all the stages of one search share.
template <CostGraph G, Traveller T>
class SearchContext {
public:
    SearchContext(const G& over, T& who, const Problem& asked, Budget& allowed, Solution& known)
        : graph(over),
          traveller(who),
          problem(asked),
          budget(allowed),
          solution(known),
          back_(over, asked.to) {}

    /// The unconstrained distance to the end, or `infinite`: the A* heuristic. The backward search advances
    /// only as far as needed and covers the graph at most once, so it is not charged to the budget.
    std::int64_t distance(Node node) {
        const auto known = [&] {
            const auto* found = back_.distance(node);
            return found != nullptr && found->weight <= back_.next().first.weight;
        };
        while (!back_.done() && !known()) {
            back_.settle();
            if (++settled_ % report_interval == 0) {
                budget.report();
            }
        }
        const auto* found = back_.distance(node);
        return found == nullptr ? infinite : found->weight;
    }

    const G& graph;
    T& traveller;
    const Problem& problem;
    Budget& budget;
    Solution& solution;

private:
    static constexpr std::int64_t report_interval = 1 << 14;

    Dijkstra<G, Direction::backward> back_;
    std::int64_t settled_ = 0;
};

}  // namespace warcast::graph
