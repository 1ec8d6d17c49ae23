// The resource-constrained shortest path, for a traveller whose state and resource change at each node.
#pragma once

#include <warcast/base/message.hpp>
#include <warcast/graph/constrained/greedy_search.hpp>
#include <warcast/graph/constrained/label_search.hpp>
#include <warcast/graph/constrained/search_context.hpp>

namespace warcast::graph {

/// Improves `solution`, which may begin with a path, until it is proved or the budget is spent. It stays
/// valid if the traveller or the progress callback throws. A LimitError from either counts as a spent budget.
template <CostGraph G, Traveller T>
void constrained_path(const G& graph, T& traveller, const Problem& problem, Budget& budget,
                      Solution& solution) {
    SearchContext context(graph, traveller, problem, budget, solution);
    CompletionBounds bounds;
    // If the resource can be gained, nearly every cycle is profitable, so all nodes start as critical.
    CriticalNodes critical(graph.size(), problem.gains);
    const auto search = [&] {
        budget.announce(translatable("Searching for the best route"));
        solve_exactly(context, bounds, critical);
    };

    // Most problems are solved in less work than the heuristic and the bounds would take.
    constexpr std::int64_t first_try = 20'000;
    if (budget.attempt(std::min(first_try, budget.left() / 4), search)) {
        return;
    }
    budget.announce(translatable("Scouting for any route"));
    budget.attempt(budget.left() / 2, [&] { run_greedy_searches(context); });
    if (!problem.gains) {
        budget.announce(translatable("Surveying what lies ahead"));
        budget.attempt(budget.left() / 2,
                       [&] { bounds.compute(build_state_graph(context), problem.resource, budget); });
    }
    budget.attempt(budget.left(), search);
}

}  // namespace warcast::graph
