#pragma once

#include <warcast/graph/constrained/budget.hpp>
#include <warcast/graph/constrained/problem.hpp>
#include <warcast/graph/dijkstra.hpp>

namespace warcast::graph {

/// What all the stages of one search share.
template <CostGraph G, Traveller T>
class Task {
public:
    Task(const G& over, T& who, const Journey& asked, Budget& allowed, Findings& known)
        : graph(over),
          traveller(who),
          journey(asked),
          budget(allowed),
          findings(known),
          back_(over, asked.to) {}

    /// The least cost from here to the end for a traveller that nothing stops, or `boundless`. It searches
    /// back from the end only as far as it must, and at most once over the graph, so it is free of charge.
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
        return found == nullptr ? boundless : found->weight;
    }

    const G& graph;
    T& traveller;
    const Journey& journey;
    Budget& budget;
    Findings& findings;

private:
    static constexpr std::int64_t report_interval = 1 << 14;

    Dijkstra<G, Direction::backward> back_;
    std::int64_t settled_ = 0;
};

}  // namespace warcast::graph
